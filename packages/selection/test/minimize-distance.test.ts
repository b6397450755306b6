import { minimizeDistance } from '@infodist/selection';
import { expect, test } from 'vitest';

const problem = {
  budget: 10,
  sizes: [10, 10, 10, 10],
  documents: [[0], [0], [0, 1, 2, 3]],
  items: [
    { cost: 1, elements: [0] },
    { cost: 1, elements: [1, 2, 3] },
  ],
};

test('leaves budget unused where the selection would outgrow most documents', () => {
  // Adding item 1 saves 30 on the long document, and costs 30 on each short one.
  expect(minimizeDistance(problem)).toEqual({ items: [0], value: 30, optimal: true, gap: 0 });
});

test('chooses an item even where choosing none would be closer', () => {
  expect(minimizeDistance({ ...problem, documents: [[]] })).toMatchObject({ items: [0], value: 10 });
});

test('chooses none when none fits', () => {
  expect(minimizeDistance({ ...problem, budget: 0 })).toMatchObject({ items: [], value: 60, optimal: true });
});
