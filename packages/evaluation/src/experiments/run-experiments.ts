import type { Corpus } from '../corpus/types.js';
import { type Evaluation, evaluationOf } from '../evaluation.js';
import { type RunOptions, runAll } from '../run-all.js';
import { type Design, designs } from './designs.js';

export interface Experiment extends Pick<Design, 'id' | 'title' | 'sweep'> {
  evaluation: Evaluation;
}

/** Plain JSON. */
export interface Experiments {
  experiments: Experiment[];
  /** Those that the corpus lacks the data for. */
  skipped: { id: string; title: string; reason: string }[];
  /** Those of all the experiments. */
  failures: Evaluation['failures'];
}

/** Reruns the experiments of both papers, as far as the corpus allows. */
export async function runExperiments(
  corpus: Corpus,
  { run, onProgress }: RunOptions = {},
): Promise<Experiments> {
  const plans = designs.map((design) => ({
    ...design,
    clusters: corpus.clusters.filter((cluster) => design.needs?.holds(cluster) ?? true),
  }));
  const total = plans.reduce((sum, { clusters }) => sum + clusters.length, 0);
  const experiments: Experiment[] = [];
  const skipped: Experiments['skipped'] = [];
  let before = 0;
  for (const { id, title, systems, needs, sweep, clusters, ...grouping } of plans) {
    if (clusters.length === 0) {
      skipped.push({ id, title, reason: `the corpus has no ${needs?.what ?? 'clusters'}` });
      continue;
    }
    const options = { run, onProgress: (done: number) => onProgress?.(before + done, total) };
    const results = await runAll(clusters, systems, corpus.clusters, options);
    const evaluation = evaluationOf(corpus, systems, results, grouping);
    experiments.push({ id, title, ...(sweep && { sweep }), evaluation });
    before += clusters.length;
  }
  return { experiments, skipped, failures: experiments.flatMap(({ evaluation }) => evaluation.failures) };
}
