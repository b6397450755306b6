import type { CoverageProblem, DistanceProblem } from '@infodist/selection';
import fc from 'fast-check';

const ELEMENTS = 14;
const elements = (maxLength: number) => fc.uniqueArray(fc.nat(ELEMENTS - 1), { maxLength });
const weights = fc.array(fc.oneof(fc.nat(3), fc.nat(10_000)), { minLength: ELEMENTS, maxLength: ELEMENTS });
const sometimes = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof(fc.constant(undefined), fc.constant(undefined), value);

const item = fc.record({
  cost: fc.oneof(
    fc.nat(8),
    fc.nat(80).map((tenths) => tenths / 10),
  ),
  elements: elements(6),
  bonus: sometimes(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -9000, max: 3000 }))),
  requires: sometimes(fc.nat(9)),
  rank: fc.nat(9),
});

const constraints = fc
  .record({
    budget: fc.oneof(
      fc.nat(25),
      fc.nat(250).map((tenths) => tenths / 10),
      fc.constant(Infinity),
    ),
    items: fc.array(item, { maxLength: 10, size: 'max' }),
    pairs: fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 8 }),
  })
  .map(({ budget, items, pairs }) => ({
    budget,
    // Requiring only items of a lower rank gives chains in both directions, and no cycles.
    items: items.map(({ rank, requires = -1, ...rest }) => ({
      ...rest,
      requires: (items[requires]?.rank ?? rank) < rank ? requires : undefined,
    })),
    conflict: (a: number, b: number) => pairs.some(([x, y]) => (x === a && y === b) || (x === b && y === a)),
  }));

export const coverageProblems: fc.Arbitrary<CoverageProblem> = fc
  .tuple(constraints, weights)
  .map(([rules, weights]) => ({ ...rules, weights }));

/** The documents are short, so that a selection often outgrows them. */
export const distanceProblems: fc.Arbitrary<DistanceProblem> = fc
  .tuple(constraints, weights, fc.array(elements(10), { maxLength: 5 }))
  .map(([rules, sizes, documents]) => ({ ...rules, sizes, documents }));

/** A seeded problem shaped like text: a few elements are common and heavy, and most are rare. */
export function textLikeProblem(count: number, budget: number, seed = 1): CoverageProblem {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const weights = new Array<number>(count * 20).fill(0);
  const items = Array.from({ length: count }, () => {
    const cost = 8 + Math.floor(random() * 40);
    const elements = [...new Set(Array.from({ length: cost }, () => Math.floor(weights.length ** random())))];
    for (const element of elements)
      weights[element] = Math.min(10_000, weights[element]! + 20 + Math.floor(random() * 200));
    return { cost, elements };
  });
  return { budget, weights, items };
}
