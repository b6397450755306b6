import { bootstrapInterval, pairedTest } from '@infodist/rouge';
import { expect, test } from 'vitest';

const scores = Array.from({ length: 100 }, (_, item) => item / 99);

test('an interval is as wide as the normal approximation says', () => {
  const standardError = Math.sqrt(101 / 99 / 12 / 100);
  for (const [confidence, z] of [
    [0.95, 1.96],
    [0.5, 0.674],
  ]) {
    const { mean, low, high } = bootstrapInterval(scores, { confidence });
    expect(mean).toBeCloseTo(0.5, 12);
    expect(low).toBeCloseTo(0.5 - z * standardError, 2);
    expect(high).toBeCloseTo(0.5 + z * standardError, 2);
  }
});

test('the seed alone decides the draws', () => {
  expect(bootstrapInterval(scores, { seed: 2 })).toEqual(bootstrapInterval(scores, { seed: 2 }));
  expect(bootstrapInterval(scores, { seed: 2 })).not.toEqual(bootstrapInterval(scores, { seed: 3 }));
});

test('five wins of five have the p of the exact test, 2 in 32, whichever system comes first', () => {
  const a = [0.31, 0.42, 0.2, 0.57, 0.33];
  const b = [0.3, 0.4, 0.1, 0.5, 0.3];
  expect(pairedTest(a, b).difference).toBeCloseTo(0.046, 12);
  expect(pairedTest(a, b, { resamples: 100_000 }).p).toBeCloseTo(2 / 32, 2);
  expect(pairedTest(b, a).p).toBe(pairedTest(a, b).p);
});

test('pairing finds a steady gain that is far smaller than the spread of the items', () => {
  const { low, p } = pairedTest(
    scores.map((score) => score + 0.001),
    scores,
  );
  expect(low).toBeGreaterThan(0);
  expect(p).toBeLessThan(0.001);
});

test('a system does not differ from itself', () => {
  expect(pairedTest(scores, scores)).toEqual({ difference: 0, low: 0, high: 0, p: 1 });
});

test.each([
  [() => bootstrapInterval([]), /one or more numbers/],
  [() => bootstrapInterval([Number.NaN]), /finite number; got NaN/],
  [() => bootstrapInterval([1], { confidence: 95 }), /between 0 and 1.*got 95/],
  [() => bootstrapInterval([1], { resamples: 0 }), /resamples must be/],
  [() => bootstrapInterval([1], { seed: 0.5 }), /seed must be/],
  [() => pairedTest([1, 2], [1]), /must be 2, .*got an array of 1/],
])('bad input %# is refused', (call, message) => expect(call).toThrow(message));
