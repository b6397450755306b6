import type { CoverageDraft } from './coverage-draft.js';
import { FractionalKnapsack } from './fractional-knapsack.js';
import { NONE } from './model.js';

/** A rule between two candidates: x[a] − x[b] ≤ 0 (a requires b), or x[a] + x[b] ≤ 1 (they conflict). */
interface Link {
  a: number;
  b: number;
  sign: 1 | -1;
  limit: 0 | 1;
  /** Where its multiplier is kept from one node to the next. */
  key: number;
  multiplier: number;
  direction: number;
}

const MOMENTUM = 0.6;

/**
 * A Lagrangian bound on what a draft can become by adding candidates. Each element pays a part of its
 * weight to every chosen item that holds it, and the rest is granted for free. That never undercounts,
 * and leaves a knapsack. Subgradient steps move the parts so as to lower the bound.
 */
export class Relaxation {
  /** The part of each element's weight that is paid to its holders, from 0 to 1. */
  readonly paidParts: Float64Array;
  /** The uncovered elements that several candidates hold. */
  contested: number[] = [];
  readonly knapsack: FractionalKnapsack;
  private count = 0;
  private granted = 0;
  private links: Link[] = [];
  private readonly linkMultipliers = new Map<number, number>();
  private readonly positions: Int32Array;
  private readonly baseProfits: Float64Array;
  private readonly starts: Int32Array;
  private readonly members: Int32Array;
  private readonly holders: Int32Array;
  private readonly weights: Float64Array;
  private readonly payments: Float64Array;
  private readonly coverage: Float64Array;
  private readonly directions: Float64Array;

  constructor(private readonly draft: CoverageDraft) {
    const { costs, weights, elements } = draft.model;
    this.knapsack = new FractionalKnapsack(costs.length);
    this.positions = new Int32Array(costs.length).fill(NONE);
    this.baseProfits = new Float64Array(costs.length);
    this.starts = new Int32Array(costs.length + 1);
    this.members = new Int32Array(elements.length);
    this.holders = new Int32Array(weights.length);
    this.weights = new Float64Array(weights.length);
    this.payments = new Float64Array(weights.length);
    this.coverage = new Float64Array(weights.length);
    this.directions = new Float64Array(weights.length);
    this.paidParts = new Float64Array(weights.length);
  }

  /** Sets up for the draft as it stands, with the penalty replaced by its tangent of the given slope. */
  load(candidates: readonly number[], slope: number): void {
    const { draft, holders, members, weights } = this;
    const { model, coverCounts } = draft;
    const { starts, elements } = model;
    const uncovered: number[] = [];
    for (const item of candidates) {
      for (let at = starts[item]!; at < starts[item + 1]!; at++) {
        const element = elements[at]!;
        if (coverCounts[element] === 0 && holders[element]!++ === 0) {
          uncovered.push(element);
          weights[element] = model.weights[element]! - slope * model.sizes[element]!;
        }
      }
      draft.stepsLeft -= 30 + 4 * (starts[item + 1]! - starts[item]!);
    }

    let end = 0;
    for (let position = 0; position < candidates.length; position++) {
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
    this.count = candidates.length;
    this.granted =
      draft.reward - slope * draft.size - model.thresholds.slice(slope).reduce((a, b) => a + b, 0);
    this.loadLinks(candidates);
  }

  /** The bound under the present multipliers. */
  solve(): number {
    const { payments, weights, paidParts, starts, members, count, baseProfits, contested } = this;
    const { profits } = this.knapsack;
    let bound = this.granted;
    for (const element of contested) {
      payments[element] = weights[element]! * paidParts[element]!;
      bound += weights[element]! - payments[element]!;
    }
    for (let position = 0, at = 0; position < count; position++) {
      let profit = baseProfits[position]!;
      for (const end = starts[position + 1]!; at < end; at++) profit += payments[members[at]!]!;
      profits[position] = profit;
    }
    for (const { a, b, sign, limit, multiplier } of this.links) {
      profits[a]! -= multiplier;
      profits[b]! -= sign * multiplier;
      bound += limit * multiplier;
    }
    this.draft.stepsLeft -= 50 + starts[count]! + 16 * count + 8 * (contested.length + this.links.length);
    return bound + this.knapsack.solve(count, this.draft.room);
  }

  /** Takes a Polyak step, with momentum, that would lower the last bound by `drop` were it linear. */
  step(drop: number): void {
    const { coverage, directions, paidParts, weights, starts, members, contested } = this;
    const { shares, profits } = this.knapsack;
    for (let position = 0; position < this.count; position++) {
      const share = shares[position]!;
      if (share === 0) continue;
      for (let at = starts[position]!; at < starts[position + 1]!; at++) coverage[members[at]!]! += share;
    }

    // Weights are long-tailed, so each multiplier moves in proportion to its own scale.
    let norm = 0;
    for (const element of contested) {
      let direction = 1 - coverage[element]! + MOMENTUM * directions[element]!;
      if (paidParts[element] === (direction > 0 ? 1 : 0)) direction = 0;
      directions[element] = direction;
      coverage[element] = 0;
      norm += weights[element]! * direction * direction;
    }
    const scale = ({ a, b }: Link) => (Math.abs(profits[a]!) + Math.abs(profits[b]!)) / 8 + 1;
    for (const link of this.links) {
      const direction =
        shares[link.a]! + link.sign * shares[link.b]! - link.limit + MOMENTUM * link.direction;
      link.direction = direction < 0 && link.multiplier === 0 ? 0 : direction;
      norm += scale(link) * link.direction * link.direction;
    }
    if (norm < 1e-6) return;

    const length = drop / norm;
    for (const element of contested) {
      const direction = directions[element]!;
      if (direction !== 0)
        paidParts[element] = Math.min(1, Math.max(0, paidParts[element]! + length * direction));
    }
    for (const link of this.links) {
      if (link.direction === 0) continue;
      link.multiplier = Math.max(0, link.multiplier + length * scale(link) * link.direction);
      this.linkMultipliers.set(link.key, link.multiplier);
    }
  }

  private loadLinks(candidates: readonly number[]): void {
    const { positions, draft } = this;
    const link = (item: number, other: number, sign: 1 | -1) => {
      if (other === NONE || positions[other] === NONE) return;
      const key = sign * (item * positions.length + other);
      const multiplier = this.linkMultipliers.get(key) ?? 0;
      const limit = sign === 1 ? 1 : 0;
      this.links.push({
        a: positions[item]!,
        b: positions[other]!,
        sign,
        limit,
        key,
        multiplier,
        direction: 0,
      });
    };
    this.links = [];
    candidates.forEach((item, position) => {
      positions[item] = position;
    });
    for (const item of candidates) {
      link(item, draft.lacks(item), -1);
      for (const rival of draft.conflicts.found.get(item) ?? []) link(item, rival, 1);
    }
    for (const item of candidates) positions[item] = NONE;
  }
}
