import { analyze, select } from '@infodist/core';
import { fitSalience } from '@infodist/evaluation';
import { expect, test } from 'vitest';

/** Invented clusters whose references always take the sentence with a figure, though it comes last. */
async function clusterOf(n: number) {
  const figure = `Crews${n} counted ${n + 20} crates${n} and ${n + 70} barrels${n}.`;
  const text = `Harbour${n} pilots${n} guided${n} tankers${n} into dock${n}. Gulls${n} circled${n} above${n} masts${n} all day${n}. ${figure}`;
  return {
    analysis: await analyze({ documents: [{ id: 'a', text }], language: 'en' }),
    references: [figure],
  };
}
const clusters = await Promise.all(Array.from({ length: 40 }, (_, n) => clusterOf(n)));

test('a fitted model carries what its references prefer over to a new cluster', async () => {
  const { analysis, references } = await clusterOf(99);
  const budget = { sentences: 1 };
  expect((await select(analysis, { budget })).text).not.toBe(references[0]);
  expect((await select(analysis, { budget, model: fitSalience(clusters) })).text).toBe(references[0]);
});

test('the seed settles the fit', () => {
  expect(fitSalience(clusters, { seed: 7 })).toEqual(fitSalience(clusters, { seed: 7 }));
  expect(fitSalience(clusters, { seed: 7 })).not.toEqual(fitSalience(clusters, { seed: 8 }));
});

test('a feature can be left out', () => {
  expect(fitSalience(clusters).words).toHaveProperty('number');
  expect(fitSalience(clusters, { without: ['number'] }).words).not.toHaveProperty('number');
});
