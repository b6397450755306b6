// Scores salience on clusters that its model was not fitted to: npm run cross-validate -- CORPUS...
import type { SalienceModel } from '@infodist/core';
import { pairedTest } from '@infodist/rouge';
import { type FitOptions, fitSalience, runTask } from '../src/index.js';
import { mean } from '../src/scoring.js';
import { trainingSets } from './training-sets.js';

const folds = 5;
const company = ['centralCompany', 'prominentCompany', 'relevantCompany'];
const ablations = {
  "without the sentence's company": company,
  'without the wording': ['quoted', 'attributed', 'reporting', 'day', 'broken', 'inFragments'],
  'without titles': ['inTitles'],
};

const clusters = trainingSets.flatMap(({ name, clusters }) => {
  // D0703-A and D0703-B are one topic, and so are M003-en and M003-fr.
  const topicOf = ({ id }: { id: string }) => id.replace(/-[^-]*$/, '');
  const topics = [...new Set(clusters.map(topicOf))];
  return clusters.map((cluster) => ({
    ...cluster,
    corpus: name,
    fold: topics.indexOf(topicOf(cluster)) % folds,
  }));
});
type Held = (typeof clusters)[number];

/** Gives each cluster a model fitted without its fold, or without its corpus. */
function heldOut(group: 'fold' | 'corpus', options?: FitOptions): (cluster: Held) => SalienceModel {
  const keys = [...new Set(clusters.map((cluster) => cluster[group]))];
  const models = new Map(
    keys.map((key) => [
      key,
      fitSalience(
        clusters.filter((other) => other[group] !== key),
        options,
      ),
    ]),
  );
  return (cluster) => models.get(cluster[group])!;
}

async function recallsOf(modelOf: (cluster: Held) => SalienceModel | 'plain') {
  const recalls = [];
  for (const cluster of clusters) {
    const systems = [{ name: 'salience', method: 'salience', model: modelOf(cluster) } as const];
    const outcome = (await runTask({ cluster, systems })).outcomes[0]!;
    if ('error' in outcome) throw new Error(`${cluster.id}: ${outcome.error}`);
    recalls.push({
      corpus: cluster.corpus,
      one: 100 * outcome.recall['rouge-1'],
      two: 100 * outcome.recall['rouge-2'],
    });
  }
  return recalls;
}

const plain = await recallsOf(() => 'plain');
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

function report(name: string, recalls: typeof plain): void {
  const scores = trainingSets.map((set) => {
    const own = recalls.filter(({ corpus }) => corpus === set.name);
    return [own.map(({ one }) => one), own.map(({ two }) => two)]
      .map((values) => mean(values).toFixed(2))
      .join(' / ');
  });
  const { difference, p } = pairedTest(
    recalls.map(({ two }) => two),
    plain.map(({ two }) => two),
  );
  row(name, ...scores, recalls === plain ? '' : `${difference.toFixed(2)} (p = ${p.toFixed(4)})`);
}

row('weights', ...trainingSets.map(({ name }) => name), 'ROUGE-2 over plain');
report('plain', plain);
report(`fitted, ${folds} folds by topic`, await recallsOf(heldOut('fold')));
report('fitted on the other corpora', await recallsOf(heldOut('corpus')));
for (const [name, without] of Object.entries(ablations))
  report(name, await recallsOf(heldOut('corpus', { without })));
