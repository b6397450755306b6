import { type CoverageProblem, enumerateCoverage, maximizeCoverage } from '@infodist/selection';
import { expect, test, vi } from 'vitest';
import { loadSolver, toLinearProgram } from './highs.js';
import { textLikeProblem } from './problems.js';

/** Adds penalties, prerequisites and conflicts. */
const withRules = (problem: CoverageProblem): CoverageProblem => ({
  ...problem,
  items: problem.items.map((item, index) => ({
    ...item,
    bonus: index % 5 === 0 ? -3000 : 0,
    requires: index % 7 > 4 ? index - 1 : undefined,
  })),
  conflict: (a, b) => (a + b) % 13 === 0,
});

test('proves the optimum that HiGHS finds, on problems too large to enumerate', async () => {
  const solve = await loadSolver();
  for (const seed of [1, 2, 3]) {
    const problem = withRules(textLikeProblem(32, 70 * seed, seed));
    expect(maximizeCoverage(problem)).toMatchObject({
      value: solve(toLinearProgram(problem)),
      optimal: true,
    });
  }
}, 60_000);

test('prefers one valuable item to a cheap one that would crowd it out', () => {
  const items = [
    { cost: 1, elements: [0] },
    { cost: 100, elements: [1] },
  ];
  expect(maximizeCoverage({ budget: 100, weights: [2, 100], items }).items).toEqual([1]);
});

test('leaves out items that add nothing, and takes the first of two copies', () => {
  const items = [[0], [0, 1, 2], [0, 1, 2], [3]].map((elements) => ({
    cost: elements.length ** 2,
    elements,
  }));
  expect(maximizeCoverage({ budget: 99, weights: [1, 1, 1, 0], items }).items).toEqual([1]);
});

test('does not let rounding error shrink the budget', () => {
  const items = [
    { cost: 0.1, elements: [0] },
    { cost: 0.2, elements: [1] },
  ];
  expect(maximizeCoverage({ budget: 0.3, weights: [1, 1], items }).items).toEqual([0, 1]);
});

test('needs no search when everything fits', () => {
  expect(maximizeCoverage(textLikeProblem(2000, Infinity), { stepLimit: 0 }).optimal).toBe(true);
});

test('needs no search when interchangeable items cannot use up the budget', () => {
  const items = Array.from({ length: 500 }, (_, index) => ({ cost: 10, elements: [index] }));
  const problem = { budget: 109, weights: items.map(() => 10), items };
  expect(maximizeCoverage(problem, { stepLimit: 0 })).toMatchObject({ value: 100, optimal: true });
});

test('asks about few pairs, and about none twice', () => {
  const conflict = vi.fn((a: number, b: number) => (a + b) % 13 === 0);
  maximizeCoverage({ ...textLikeProblem(400, 100), conflict });
  const pairs = conflict.mock.calls.map((pair) => pair.toSorted().join());
  expect(new Set(pairs).size).toBe(pairs.length);
  expect(pairs.length).toBeLessThan((400 * 399) / 2 / 10);
});

test('asks only about rivals when a long selection names them', () => {
  const conflict = vi.fn((a: number, b: number) => (a ^ 1) === b);
  const { items } = maximizeCoverage({
    ...textLikeProblem(5000, 40_000),
    conflict,
    rivals: (item) => [item ^ 1],
  });
  expect(items.length).toBeGreaterThan(1000);
  expect(new Set(items.map((item) => item >> 1)).size).toBe(items.length);
  expect(conflict.mock.calls.length).toBeLessThan(5000);
});

test('gives the same answer again when the limit stops it', () => {
  const solve = () => maximizeCoverage(withRules(textLikeProblem(300, 500)), { stepLimit: 1e6 });
  const first = solve();
  expect(first.optimal).toBe(false);
  expect(solve()).toEqual(first);
});

const item = { cost: 1, elements: [0] };
test.each([
  [{ budget: Number.NaN }, 'budget must be a number from 0 up; got NaN'],
  [{ weights: [0.5] }, 'weights[0] must be an integer from 0 up; got 0.5'],
  [{ items: [{ ...item, cost: -1 }] }, 'The cost of item 0 must be a finite number from 0 up; got -1'],
  [{ items: [{ ...item, bonus: 0.5 }] }, 'The bonus of item 0 must be an integer; got 0.5'],
  [{ items: [{ ...item, elements: [1] }] }, 'The elements of item 0 must be indexes below 1; got 1'],
  [{ items: [{ ...item, elements: [0, 0] }] }, 'The elements of item 0 must be distinct; got 0 twice'],
  [{ items: [{ ...item, requires: 4 }] }, 'The prerequisite of item 0 must be an index below 1; got 4'],
  [
    { items: [1, 0].map((requires) => ({ ...item, requires })) },
    'must be free of cycles; got one through item 0',
  ],
])('refuses %j', (fault, message) => {
  const problem = { budget: 1, weights: [1], items: [item], ...fault };
  expect(() => maximizeCoverage(problem)).toThrow(message);
  expect(() => enumerateCoverage(problem)).toThrow(message);
});
