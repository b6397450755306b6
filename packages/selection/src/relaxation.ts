import type { CoverageDraft } from './coverage-draft.js';
import { FractionalKnapsack } from './fractional-knapsack.js';
import { Links } from './links.js';

const MOMENTUM = 0.6;

/**
 * A Lagrangian bound on what a draft can become by adding candidates. Each element pays a part of its
 * weight to every chosen item that holds it, and the rest is granted for free. That never undercounts,
 * and leaves a knapsack. Subgradient steps move the parts so as to lower the bound.
 */
export class Relaxation {
  /** The multipliers: the part of each element's weight that is paid to its holders, from 0 to 1. */
  readonly paidParts: Float64Array;
  /** Its positions are those of `candidates`. */
  readonly knapsack: FractionalKnapsack;
  candidates: readonly number[] = [];
  /** The uncovered elements of positive weight that several candidates hold. */
  contested: number[] = [];
  /** Scales the length of a step. */
  pace = 1;
  private settled = 0;
  private readonly links: Links;
  // By position: the profit from uncontested elements, and the contested ones as a range of `members`.
  private readonly baseProfits: Float64Array;
  private readonly starts: Int32Array;
  private readonly members: Int32Array;
  // By element. `holders` and `coverage` are all zero between calls.
  private readonly holders: Int32Array;
  private readonly coverage: Float64Array;
  private readonly weights: Float64Array;
  private readonly payments: Float64Array;
  private readonly directions: Float64Array;

  constructor(private readonly draft: CoverageDraft) {
    const { costs, weights, elements } = draft.model;
    this.paidParts = new Float64Array(weights.length);
    this.knapsack = new FractionalKnapsack(costs.length);
    this.links = new Links(draft, this.knapsack);
    this.baseProfits = new Float64Array(costs.length);
    this.starts = new Int32Array(costs.length + 1);
    this.members = new Int32Array(elements.length);
    this.holders = new Int32Array(weights.length);
    this.coverage = new Float64Array(weights.length);
    this.weights = new Float64Array(weights.length);
    this.payments = new Float64Array(weights.length);
    this.directions = new Float64Array(weights.length);
  }

  /**
   * Sets up for the draft as it stands. The penalty gives way to its tangent at `tangentSize`, which
   * keeps the bound valid because a convex function lies above its tangents.
   */
  load(candidates: readonly number[], tangentSize: number): void {
    const { draft, holders, members, weights } = this;
    const { model, coverCounts } = draft;
    const { starts, elements } = model;
    const slope = model.slope(tangentSize);
    this.settled = draft.reward - model.penalty(tangentSize) - slope * (draft.size - tangentSize);
    this.candidates = candidates;
    this.links.load(candidates);

    const uncovered: number[] = [];
    for (const item of candidates) {
      for (let at = starts[item]!; at < starts[item + 1]!; at++) {
        const element = elements[at]!;
        if (coverCounts[element] === 0 && holders[element]!++ === 0) {
          uncovered.push(element);
          weights[element] = model.weights[element]! - slope * model.sizes[element]!;
        }
      }
      draft.stepsLeft -= 60 + 4 * (starts[item + 1]! - starts[item]!);
    }

    for (let position = 0, end = 0; position < candidates.length; position++) {
      const item = candidates[position]!;
      let profit = model.ownValues[item]! - slope * model.ownSizes[item]!;
      for (let at = starts[item]!; at < starts[item + 1]!; at++) {
        const element = elements[at]!;
        if (holders[element] === 0) continue;
        // A negative weight is split among its holders, so that no selection is charged more than once.
        if (holders[element] === 1 || weights[element]! <= 0) profit += weights[element]! / holders[element]!;
        else members[end++] = element;
      }
      this.baseProfits[position] = profit;
      this.knapsack.costs[position] = model.costs[item]!;
      this.starts[position + 1] = end;
    }

    this.contested = [];
    for (const element of uncovered) {
      if (holders[element]! > 1 && weights[element]! > 0) this.contested.push(element);
      holders[element] = 0;
      this.directions[element] = 0;
    }
  }

  /** The bound under the present multipliers. */
  solve(): number {
    const { payments, weights, paidParts, starts, members, baseProfits, contested, knapsack } = this;
    const count = this.candidates.length;
    let granted = 0;
    for (let at = 0; at < contested.length; at++) {
      const element = contested[at]!;
      payments[element] = weights[element]! * paidParts[element]!;
      granted += weights[element]! - payments[element]!;
    }
    for (let position = 0, at = 0; position < count; position++) {
      let profit = baseProfits[position]!;
      for (const end = starts[position + 1]!; at < end; at++) profit += payments[members[at]!]!;
      knapsack.profits[position] = profit;
    }
    granted += this.links.charge();
    this.draft.stepsLeft -= 100 + starts[count]! + 16 * count + 8 * contested.length;
    return this.settled + granted + knapsack.solve(count, this.draft.room);
  }

  /** Takes Polyak's step, with momentum: the one that would lower the last bound by `drop`, were it linear. */
  step(drop: number): void {
    const { coverage, directions, paidParts, weights, starts, members, contested } = this;
    for (let position = 0; position < this.candidates.length; position++) {
      const share = this.knapsack.shares[position]!;
      if (share === 0) continue;
      for (let at = starts[position]!; at < starts[position + 1]!; at++) coverage[members[at]!]! += share;
    }

    // Weights are long-tailed, so it is the parts that move evenly, and not the payments.
    let norm = this.links.aim(MOMENTUM);
    for (let at = 0; at < contested.length; at++) {
      const element = contested[at]!;
      let direction = 1 - coverage[element]! + MOMENTUM * directions[element]!;
      if (paidParts[element] === (direction > 0 ? 1 : 0)) direction = 0;
      directions[element] = direction;
      coverage[element] = 0;
      norm += weights[element]! * direction * direction;
    }
    if (norm < 1e-6) return;

    const length = (this.pace * drop) / norm;
    this.links.move(length);
    for (let at = 0; at < contested.length; at++) {
      const element = contested[at]!;
      const part = paidParts[element]! + length * directions[element]!;
      paidParts[element] = Math.max(0, Math.min(part, 1));
    }
  }
}
