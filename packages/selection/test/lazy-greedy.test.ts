import { enumerateBlackBox, lazyGreedy } from '@infodist/selection';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { textLikeProblem } from './problems.js';

function coverageBox(count: number, budget: number, seed = 1) {
  const { items, weights } = textLikeProblem(count, budget, seed);
  const objective = (chosen: readonly number[]) => {
    const covered = new Set(chosen.flatMap((item) => Array.from(items[item]!.elements)));
    return [...covered].reduce((sum, element) => sum + weights[element]!, 0);
  };
  return { budget, costs: items.map((item) => item.cost), objective };
}

test('keeps to the budget and the call limit, never repeats a call, and is empty only if nothing fits', () => {
  const costs = fc.array(fc.nat(9), { maxLength: 8 });
  const table = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 256, maxLength: 256 });
  const property = fc.property(
    costs,
    table,
    fc.nat(25),
    fc.integer({ min: 3, max: 60 }),
    (costs, table, budget, callLimit) => {
      const lookUp = (items: readonly number[]) =>
        table[items.reduce((bits, item) => bits | (1 << item), 0)]!;
      const objective = vi.fn(lookUp);
      const { items, value, optimal } = lazyGreedy({ budget, costs, objective }, { callLimit });
      const asked = objective.mock.calls.map(([set]) => set.toSorted().join());
      expect(new Set(asked).size).toBe(asked.length);
      expect(asked.length).toBeLessThanOrEqual(callLimit);
      expect(items.reduce((sum, item) => sum + costs[item]!, 0)).toBeLessThanOrEqual(budget);
      expect(items.length > 0).toBe(costs.some((cost) => cost <= budget));
      expect({ value, optimal }).toEqual({ value: lookUp(items), optimal: false });
      expect(value).toBeLessThanOrEqual(enumerateBlackBox({ budget, costs, objective: lookUp }).value);
    },
  );
  fc.assert(property, { seed: 2009, numRuns: 1000 });
});

test('comes within 2% of enumeration on average', () => {
  const problems = Array.from({ length: 20 }, (_, seed) => coverageBox(16, 100, seed + 1));
  const ratios = problems.map((problem) => lazyGreedy(problem).value / enumerateBlackBox(problem).value);
  expect(ratios.reduce((a, b) => a + b) / ratios.length).toBeGreaterThan(0.98);
});

test('swaps out a first choice that later ones make redundant', () => {
  const sets = ['abcd', 'abef', 'cdgh'];
  const objective = (items: readonly number[]) => new Set(items.flatMap((item) => [...sets[item]!])).size;
  expect(lazyGreedy({ budget: 2, costs: [1, 1, 1], objective }).items).toEqual([1, 2]);
});

test('still fills the budget when the calls run out', () => {
  const problem = coverageBox(50, 300);
  const { items } = lazyGreedy(problem, { callLimit: 52 });
  expect(items.reduce((sum, item) => sum + problem.costs[item]!, 0)).toBeGreaterThan(250);
});

test('refuses an objective that gives no number', () => {
  expect(() => lazyGreedy({ budget: 1, costs: [1], objective: () => Number.NaN })).toThrow(
    'a finite number; got NaN',
  );
});

test('enumeration refuses too many subsets before its first call', () => {
  const objective = vi.fn(() => 0);
  expect(() => enumerateBlackBox({ budget: 50, costs: Array(100).fill(1), objective })).toThrow(
    'enumerate fewer items',
  );
  expect(objective).not.toHaveBeenCalled();
});
