import {
  codingEstimator,
  compareAll,
  complexity,
  compressionEstimator,
  farFromAll,
  maxDistance,
  normalizedDistance,
} from '@infodist/kolmogorov-approx';
import { loadBrotli } from '@infodist/kolmogorov-approx/brotli';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

describe('coding', () => {
  const costs: Record<string, number> = { a: 1, b: 2, c: 4, d: 8 };
  const estimator = codingEstimator((letter: string) => costs[letter]!);

  test('K(x|y) is the cost of what x has and y lacks', () => {
    expect(complexity(estimator, 'abca')).toBe(7);
    expect(complexity(estimator, 'abc', 'bd')).toBe(5);
    expect(maxDistance(estimator, 'abc', 'bd')).toBe(8);
    expect(maxDistance(estimator, 'abc', 'bd', 'd')).toBe(5);
    expect(normalizedDistance(estimator, 'abc', 'bd')).toBe(0.8);
    expect(normalizedDistance(estimator, '', '')).toBe(0);
  });

  test('the most comprehensive object need not be the most typical', () => {
    // Row sums are 12, 12, 16 and 24. The last object leaves only c unsaid.
    expect(compareAll(estimator, ['ab', 'ab', 'ac', 'abd'])).toMatchObject({
      matrix: [
        [0, 0, 4, 8],
        [0, 0, 4, 8],
        [4, 4, 0, 10],
        [8, 8, 10, 0],
      ],
      bounds: { lower: 4, upper: 12 },
      typical: 0,
      comprehensive: 3,
    });
  });

  test('the indexed φ filter equals all pairs', () => {
    const set = fc.uniqueArray(fc.nat(11), { maxLength: 8 });
    const table = fc.array(fc.nat(9), { minLength: 12, maxLength: 12 });
    const property = fc.property(
      table,
      fc.array(set),
      fc.array(set),
      fc.nat(25),
      fc.nat(25),
      (bits, known, sets, phi, within) => {
        const given = (x: number[], y: number[]) =>
          x.reduce((sum, e) => sum + (y.includes(e) ? 0 : bits[e]!), 0);
        const isFar = farFromAll(known, bits, phi);
        for (const x of sets) {
          const nearest = Math.min(...known.map((y) => Math.max(given(x, y), given(y, x))));
          expect([isFar(x), isFar(x, within)]).toEqual([nearest > phi, nearest > Math.min(phi, within)]);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('past its probe limit, the filter keeps a set', () => {
    expect([1, 0].map((limit) => farFromAll([[0]], [5], 1, limit)([0]))).toEqual([false, true]);
  });
});

describe('compression', async () => {
  const estimator = compressionEstimator(await loadBrotli());
  const ferry = 'The ferry to Tarvik ran aground on Monday night with 212 passengers and nine crew aboard.';
  const vote = 'Councillors voted by a narrow margin to sell the old library, despite a long petition.';

  test('a repeat is nearly free, and unrelated text is not', () => {
    expect(complexity(estimator, ferry, ferry)).toBeLessThan(complexity(estimator, ferry) / 5);
    expect(normalizedDistance(estimator, ferry, ferry)).toBeLessThan(0.2);
    expect(normalizedDistance(estimator, ferry, vote)).toBeGreaterThan(0.6);
    expect(maxDistance(estimator, ferry, vote, `${ferry} ${vote}`)).toBeLessThan(
      maxDistance(estimator, ferry, vote) / 3,
    );
  });

  test('text beyond the window, and a quality that misses repeats, are refused', async () => {
    expect(() => complexity(estimator, 'x'.repeat(2 ** 22))).toThrow(/sees only 4194288/);
    await expect(loadBrotli(1)).rejects.toThrow(/from 2 to 11; got 1/);
  });
});
