import { paperDefaults } from '@infodist/core';
import { experimentCharts, formatExperiments, runExperiments } from '@infodist/evaluation';
import { expect, test, vi } from 'vitest';
import { corpusOf, stories } from './invented.js';

test('every experiment runs on an update corpus with pyramids', async () => {
  const onProgress = vi.fn();
  const result = await runExperiments(stories, { onProgress });
  const byId = Object.fromEntries(result.experiments.map((experiment) => [experiment.id, experiment]));
  expect(result).toMatchObject({ skipped: [], failures: [] });
  expect(onProgress).toHaveBeenLastCalledWith(24, 24);

  const { sweep, evaluation } = byId['phi-coding']!;
  expect(sweep!.steps).toContain(paperDefaults.phi.coding);
  expect(evaluation.clusters.map(({ id }) => id)).toEqual(['Arden-B', 'Belmont-B']);
  // The widest φ takes every one of these short sentences for known.
  expect(evaluation.groups[0]!.rows[0]!.words).toBeGreaterThan(0);
  expect(evaluation.groups[0]!.rows.at(-1)!.words).toBe(0);

  expect(byId.pyramids!.evaluation.groups.map(({ name }) => name)).toContain('topic Belmont');
  expect(byId.threshold!.sweep!.steps).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(byId.lengths!.sweep!.steps).toEqual([50, 100, 200, 400]);

  expect(byId.lengths!.evaluation.groups.at(-1)).toMatchObject({
    first: 'random, 400 words',
    rows: [{ system: 'random, 400 words' }, { system: 'phrases, 400 words', versusFirst: {} }],
  });

  const charts = experimentCharts(result);
  expect(Object.keys(charts)).toEqual(Object.keys(byId).map((id) => `${id}.svg`));
  expect(charts['pyramids.svg']).toContain('topic Belmont');
  expect(Object.values(charts).join('')).not.toMatch(/NaN|Infinity|undefined/);
});

test('an experiment that lacks its data is named as not run', async () => {
  const result = await runExperiments(corpusOf({ ...stories.clusters[0]!, contributors: undefined }));
  expect(result.skipped.map(({ id }) => id)).toEqual(['pyramids', 'phi-coding', 'phi-compression']);
  expect(formatExperiments(result)).toContain('Not run: the corpus has no pyramids.');
});
