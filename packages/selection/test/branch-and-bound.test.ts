import {
  type CoverageProblem,
  type DistanceProblem,
  enumerateCoverage,
  enumerateDistance,
  maximizeCoverage,
  minimizeDistance,
  type Selection,
} from '@infodist/selection';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coverageProblems, distanceProblems } from './problems.js';

const seeded = { seed: 2009, numRuns: 1500 };

function expectFeasible({ items, budget, conflict }: CoverageProblem | DistanceProblem, chosen: number[]) {
  expect(chosen).toEqual([...new Set(chosen)].sort((a, b) => a - b));
  expect(chosen.reduce((sum, item) => sum + items[item]!.cost, 0)).toBeLessThanOrEqual(budget + 1e-9);
  expect(chosen.every((item) => chosen.includes(items[item]!.requires ?? item))).toBe(true);
  expect(chosen.some((a) => chosen.some((b) => a !== b && conflict?.(a, b)))).toBe(false);
}

/** A problem whose one item stands for the whole selection, so that enumeration gives its value. */
function merged<P extends CoverageProblem | DistanceProblem>(problem: P, chosen: number[]): P {
  const items = chosen.map((item) => problem.items[item]!);
  const elements = [...new Set(items.flatMap((item) => Array.from(item.elements)))];
  return {
    ...problem,
    items: [{ cost: 0, elements, bonus: items.reduce((sum, item) => sum + (item.bonus ?? 0), 0) }],
  };
}

function agreesWithEnumeration<P extends CoverageProblem | DistanceProblem>(
  problems: fc.Arbitrary<P>,
  search: (problem: P, options?: { stepLimit: number }) => Selection,
  enumerate: (problem: P) => Selection,
) {
  const solve = (problem: P, options?: { stepLimit: number }) => {
    const found = search(problem, options);
    expectFeasible(problem, found.items);
    expect(found.value).toBe(enumerate(merged(problem, found.items)).value);
    return found;
  };

  test('proves the optimum that enumeration finds', () => {
    const property = fc.property(problems, (problem) => {
      expect(solve(problem)).toMatchObject({ value: enumerate(problem).value, optimal: true, gap: 0 });
    });
    fc.assert(property, seeded);
  });

  test('bounds its loss by gap when the limit stops it', () => {
    let stopped = 0;
    const property = fc.property(problems, fc.nat(6000), (problem, stepLimit) => {
      const { value, optimal, gap } = solve(problem, { stepLimit });
      const optimum = enumerate(problem).value;
      const loss = Math.abs(optimum - value) / Math.max(Math.abs(optimum), Math.abs(value), 1);
      expect(gap).toBeGreaterThanOrEqual(Math.min(loss, 1));
      expect(optimal).toBe(gap === 0);
      if (loss > 0) stopped++;
    });
    fc.assert(property, seeded);
    expect(stopped).toBeGreaterThan(10);
  });
}

describe('maximizeCoverage', () =>
  agreesWithEnumeration(coverageProblems, maximizeCoverage, enumerateCoverage));
describe('minimizeDistance', () =>
  agreesWithEnumeration(distanceProblems, minimizeDistance, enumerateDistance));
