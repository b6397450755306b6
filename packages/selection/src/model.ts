import { capacity } from './capacity.js';
import type { CoverageProblem } from './types.js';
import { checkConstraints, checkWeights, countHolders } from './validate.js';

/** Takes Σᵢ max(thresholdᵢ, total size of the covered elements) off the value: convex, and rising. */
export interface Penalty {
  sizes: ArrayLike<number>;
  thresholds: readonly number[];
}

export const NONE = -1;

/** A problem in flat arrays. An element that only one item holds is folded into that item. */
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
  readonly thresholds: readonly number[];

  constructor(problem: CoverageProblem, penalty?: Penalty) {
    const { items, weights } = problem;
    checkConstraints(problem);
    checkWeights('weights', weights);
    const holders = countHolders(
      'item',
      items.map((item) => item.elements),
      weights.length,
    );

    this.capacity = capacity(problem.budget);
    this.costs = new Float64Array(items.map((item) => item.cost));
    this.requires = new Int32Array(items.map((item) => item.requires ?? NONE));
    this.ownValues = new Float64Array(items.map((item) => item.bonus ?? 0));
    this.ownSizes = new Float64Array(items.length);
    this.starts = new Int32Array(items.length + 1);
    this.elements = new Int32Array(items.reduce((sum, item) => sum + item.elements.length, 0));
    this.weights = new Float64Array(weights);
    this.sizes = penalty ? new Float64Array(penalty.sizes) : new Float64Array(weights.length);
    this.thresholds = penalty?.thresholds ?? [];

    let end = 0;
    items.forEach(({ elements }, item) => {
      for (let at = 0; at < elements.length; at++) {
        const element = elements[at]!;
        if (holders[element] === 1) {
          this.ownValues[item]! += this.weights[element]!;
          this.ownSizes[item]! += this.sizes[element]!;
        } else if (this.weights[element]! > 0 || this.sizes[element]! > 0) {
          this.elements[end++] = element;
        }
      }
      this.starts[item + 1] = end;
    });
  }

  penalty(size: number): number {
    let sum = 0;
    for (const threshold of this.thresholds) sum += Math.max(threshold, size);
    return sum;
  }
}
