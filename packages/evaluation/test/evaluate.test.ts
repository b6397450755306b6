import { buildBackground, methods, OptionError } from '@infodist/core';
import { evaluate, evaluationCharts, formatEvaluation, runTask, type Task } from '@infodist/evaluation';
import { describe, expect, test, vi } from 'vitest';
import { clusterOf, corpusOf, stories } from './invented.js';

const lead = { methods: ['lead'] } as const;
const meansOf = (
  { groups }: Awaited<ReturnType<typeof evaluate>>,
  metric: 'rouge-1' | 'rouge-2' = 'rouge-1',
) => groups[0]!.rows.map(({ recall }) => recall[metric].mean);

describe('scores', () => {
  const text = 'The storm closed the old harbour.';

  test('are recall, averaged over clusters', async () => {
    // Words: 3 of 4, and 1 of 2. Pairs: "storm closed" of 3, and none of 1.
    const result = await evaluate(
      corpusOf(
        clusterOf('a', [text], ['Storm closed busy harbour']),
        clusterOf('b', [text], ['Harbour flooded']),
      ),
      lead,
    );
    expect(result.groups[0]!.rows[0]!.recall['rouge-1']).toEqual({ mean: 0.625, low: 0.5, high: 0.75 });
    expect(meansOf(result, 'rouge-2')[0]).toBeCloseTo(1 / 6, 4);
  });

  test('are stemmed for English only, and split by language', async () => {
    const { groups, recipe } = await evaluate(
      corpusOf(
        clusterOf('en', [text], ['storms']),
        clusterOf('fr', ['Les orages ont fermé le vieux port.'], ['orage fermé'], { language: 'fr' }),
      ),
      lead,
    );
    expect(groups.map(({ name, rows }) => [name, rows[0]!.recall['rouge-1'].mean])).toEqual([
      ['all', 0.75],
      ['language en', 1],
      ['language fr', 0.5],
    ]);
    expect(recipe.rouge).toEqual([
      expect.stringContaining('stem=true'),
      expect.stringContaining('stem=false'),
    ]);
  });

  test("cut the references at the corpus's limit, and not at a system's shorter one", async () => {
    const corpus = corpusOf(clusterOf('a', [text], ['a b c d e f g harbour i j k l'], { words: 10 }));
    const short = { name: 'short', method: 'lead', words: 6 } as const;
    expect(meansOf(await evaluate(corpus, { methods: ['lead', short] }))).toEqual([0.1, 0.1]);
    expect(meansOf(await evaluate(corpus, { ...lead, words: 6 }))).toEqual([0]);
  });

  test('of people leave their own summary out, and are tested against the first method', async () => {
    // Lead has 3 of the 6 words. Each person has 1 word of the other's: of 4, and of 2.
    const corpus = corpusOf(clusterOf('a', [text], ['harbour shut', 'storm hits harbour walls']));
    const result = await evaluate(corpus, { methods: ['lead', { name: 'people', method: 'people' }] });
    expect(meansOf(result)).toEqual([0.5, 0.375]);
    expect(result.groups[0]!.rows.map((row) => row.versusFirst?.['rouge-1'].difference)).toEqual([
      undefined,
      -0.125,
    ]);
  });
});

test('a query steers the methods that take one, and does not trouble the others', async () => {
  const texts = [
    'The council closed the bridge on Friday. Ferry tickets will cost two pounds.',
    'The council closed the bridge for repairs.',
  ];
  const cluster = clusterOf('a', texts, ['Ferry tickets cost two pounds.'], { words: 7 });
  const options = { methods: ['mmr', 'lead'] } as const;
  expect(meansOf(await evaluate(corpusOf(cluster), options))).toEqual([0, 0]);
  expect(meansOf(await evaluate(corpusOf({ ...cluster, query: 'ferry tickets' }), options))).toEqual([1, 0]);
});

test("the background of phrases is the other topics in the cluster's language", async () => {
  const french = clusterOf('Caen', ['Le port a fermé vendredi soir.'], ['Le port a fermé.'], {
    language: 'fr',
  });
  const tasks: Task[] = [];
  const run = (task: Task) => {
    tasks.push(task);
    return runTask(task);
  };
  await evaluate(corpusOf(...stories.clusters, french), { methods: ['phrases'], run });
  const documents = stories.clusters.slice(2).flatMap((cluster) => cluster.documents);
  const { tokens, words } = await buildBackground({ documents, language: 'en' });
  const uncounted = [...words].map(([word, counts]) => [word, { ...counts, documents: 0 }] as const);
  const belmont = { language: 'en', tokens, documents: 0, words: new Map(uncounted) };
  expect(tasks[0]!.background).toEqual(belmont);
  expect(tasks[1]!.background).toEqual(belmont);
  expect(tasks[4]!.background).toBeUndefined();
});

test('a runner that copies tasks and finishes them out of order gives the same bytes', async () => {
  let delay = 40;
  const run = async (task: Task) => {
    delay -= 10;
    await new Promise((resolve) => setTimeout(resolve, delay));
    return structuredClone(await runTask(structuredClone(task)));
  };
  const onProgress = vi.fn();
  const alone = await evaluate(stories);
  expect(JSON.stringify(await evaluate(stories, { run, onProgress }))).toBe(JSON.stringify(alone));
  expect(JSON.parse(JSON.stringify(alone))).toStrictEqual(alone);
  expect(onProgress.mock.calls).toEqual([0, 1, 2, 3, 4].map((done) => [done, 4]));
  expect(alone.failures).toEqual([]);
  expect(alone.groups.map(({ name }) => name)).toEqual(['all', 'cluster A', 'cluster B']);
  expect(alone.groups[0]!.rows.map(({ system }) => system)).toEqual(methods);
  expect(Object.keys(evaluationCharts(alone))).toEqual(['methods.svg', 'clusters.svg']);
});

test('failures are reported, and the rest is scored', async () => {
  const plain = clusterOf('plain', ['The ferry sank at dawn.'], ['A ferry sank.']);
  const result = await evaluate(
    corpusOf(
      stories.clusters[0]!,
      plain,
      clusterOf('blank', [' '], ['Text.']),
      clusterOf('bare', ['Text.'], []),
    ),
    { methods: ['lead', { name: 'weighted', method: 'coding', pyramid: true }] },
  );
  expect(result.groups[0]!.rows.map(({ clusters }) => clusters)).toEqual([2, 1]);
  expect(result.failures).toHaveLength(5);
  const table = formatEvaluation(result);
  expect(table).toContain('plain (weighted): the cluster has no pyramid');
  expect(table).toContain('blank (lead, weighted): the documents hold no text');
  expect(table).toContain('bare (lead, weighted): the cluster needs references');
});

test.each([[{ methods: [] }], [{ methods: ['best'] }], [{ methods: ['lead', 'lead'] }], [{ words: 0 }]])(
  '%j is refused at once',
  async (options) => {
    await expect(evaluate(stories, options as never)).rejects.toThrow(OptionError);
  },
);

describe('reports', () => {
  test('the table has scores, tests and the recipe', async () => {
    const corpus = corpusOf(
      clusterOf('a', ['The storm closed the old harbour.'], ['harbour shut', 'storm hits harbour walls']),
    );
    const table = formatEvaluation(
      await evaluate(corpus, { methods: ['lead', { name: 'people', method: 'people' }] }),
    );
    expect(table).toMatch(/lead +50\.00 \[50\.00, 50\.00\]/);
    expect(table).toMatch(/against lead\n +people +-12\.50 \(p=1\.000\)/);
    expect(table).toMatch(/wordLimit=20 stem=true .*seed=1/);
  });

  test('names stay text, and a run with no scores still draws', async () => {
    const name = '<script>\x1b[2J';
    const result = await evaluate({ ...corpusOf(clusterOf(name, ['Text.'], [])), name }, lead);
    const chart = evaluationCharts(result)['methods.svg']!;
    expect(formatEvaluation(result) + chart).not.toContain('\x1b');
    expect(chart).toContain('&#60;script&#62;');
    expect(chart).not.toMatch(/NaN|Infinity|undefined/);
  });
});
