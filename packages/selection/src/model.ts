import { capacity } from './capacity.js';
import type { CoverageProblem } from './types.js';
import { checkConstraints, checkWeights, countHolders } from './validate.js';

/** Takes Σᵢ max(thresholdᵢ, total size of the covered elements) off the value: convex, and rising. */
export interface Penalty {
  sizes: ArrayLike<number>;
  thresholds: readonly number[];
}

export const NONE = -1;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Whole costs can only add up to a multiple of their common divisor; leaving the rest out tightens bounds. */
function usableCapacity(budget: number, costs: Float64Array): number {
  const whole = capacity(budget);
  const unit = costs.every(Number.isSafeInteger) ? costs.reduce(gcd, 0) : 0;
  return unit > 0 ? whole - (whole % unit) : whole;
}

/**
 * A problem in flat arrays. An element that only one item holds is folded into that item, and the
 * shared ones are numbered anew, without holes.
 */
export class Model {
  readonly capacity: number;
  readonly costs: Float64Array;
  readonly requires: Int32Array;
  /** Each item's bonus, plus the weight of the elements folded into it. */
  readonly ownValues: Float64Array;
  readonly ownSizes: Float64Array;
  /** The shared elements of item i are `elements[starts[i]]` up to `elements[starts[i + 1]]`. */
  readonly starts: Int32Array;
  readonly elements: Int32Array;
  readonly weights: Float64Array;
  readonly sizes: Float64Array;
  /** Ascending, with the sum from each place to the end. */
  private readonly thresholds: Float64Array;
  private readonly thresholdSums: Float64Array;

  constructor(problem: CoverageProblem, penalty?: Penalty) {
    const { items, weights } = problem;
    checkConstraints(problem);
    checkWeights('weights', weights);
    const holders = countHolders(
      'item',
      items.map((item) => item.elements),
      weights.length,
    );

    this.costs = new Float64Array(items.map((item) => item.cost));
    this.capacity = usableCapacity(problem.budget, this.costs);
    this.requires = new Int32Array(items.map((item) => item.requires ?? NONE));
    this.ownValues = new Float64Array(items.map((item) => item.bonus ?? 0));
    this.ownSizes = new Float64Array(items.length);
    this.starts = new Int32Array(items.length + 1);
    this.thresholds = Float64Array.from(penalty?.thresholds ?? []).sort();
    this.thresholdSums = new Float64Array(this.thresholds.length + 1);
    for (let at = this.thresholds.length - 1; at >= 0; at--)
      this.thresholdSums[at] = this.thresholdSums[at + 1]! + this.thresholds[at]!;

    const shared: number[] = [];
    const renumbered = new Int32Array(weights.length).fill(NONE);
    let entries = 0;
    for (let element = 0; element < weights.length; element++) {
      if (holders[element]! < 2 || !(weights[element] || penalty?.sizes[element])) continue;
      renumbered[element] = shared.push(element) - 1;
      entries += holders[element]!;
    }
    this.weights = new Float64Array(shared.map((element) => weights[element]!));
    this.sizes = new Float64Array(shared.map((element) => penalty?.sizes[element] ?? 0));
    this.elements = new Int32Array(entries);

    for (let item = 0, end = 0; item < items.length; item++) {
      const { elements } = items[item]!;
      for (let at = 0; at < elements.length; at++) {
        const element = elements[at]!;
        if (renumbered[element] === NONE) {
          this.ownValues[item]! += weights[element]!;
          this.ownSizes[item]! += penalty?.sizes[element] ?? 0;
        } else this.elements[end++] = renumbered[element]!;
      }
      this.starts[item + 1] = end;
    }
  }

  penalty(size: number): number {
    const slope = this.slope(size);
    return slope * size + this.thresholdSums[slope]!;
  }

  /** The penalty's slope: the number of thresholds below a size. */
  slope(size: number): number {
    let low = 0;
    for (let high = this.thresholds.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.thresholds[middle]! < size) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
