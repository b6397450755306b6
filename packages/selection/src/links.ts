import type { CoverageDraft } from './coverage-draft.js';
import type { FractionalKnapsack } from './fractional-knapsack.js';
import { NONE } from './model.js';

/** x[a] + sign · x[b] ≤ limit, over positions in the knapsack. */
interface Link {
  a: number;
  b: number;
  sign: 1 | -1;
  limit: 0 | 1;
  /** Names the pair of items, whatever their positions. */
  key: number;
  multiplier: number;
  direction: number;
}

/** The part of the relaxation that prices prerequisites, and the conflicts met so far. */
export class Links {
  private links: Link[] = [];
  private readonly multipliers = new Map<number, number>();
  private readonly positions: Int32Array;

  constructor(
    private readonly draft: CoverageDraft,
    private readonly knapsack: FractionalKnapsack,
  ) {
    this.positions = new Int32Array(draft.model.costs.length).fill(NONE);
  }

  load(candidates: readonly number[]): void {
    const { positions, draft } = this;
    const link = (item: number, other: number, sign: 1 | -1, limit: 0 | 1) => {
      if (other === NONE || positions[other] === NONE) return;
      const key = sign * (item * positions.length + other);
      const multiplier = this.multipliers.get(key) ?? 0;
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
    for (let at = 0; at < candidates.length; at++) positions[candidates[at]!] = at;
    for (const item of candidates) {
      link(item, draft.lacks(item), -1, 0);
      for (const rival of draft.conflicts.found.get(item) ?? []) link(item, rival, 1, 1);
    }
    for (const item of candidates) positions[item] = NONE;
  }

  /** Takes the multipliers off the knapsack's profits, and returns what the bound gets in exchange. */
  charge(): number {
    const { profits } = this.knapsack;
    let refund = 0;
    for (const { a, b, sign, limit, multiplier } of this.links) {
      profits[a]! -= multiplier;
      profits[b]! -= sign * multiplier;
      refund += limit * multiplier;
    }
    this.draft.stepsLeft -= 16 * this.links.length;
    return refund;
  }

  /** Points each multiplier at the knapsack's breach of its link, and returns the squared length. */
  aim(momentum: number): number {
    const { shares } = this.knapsack;
    let norm = 0;
    for (const link of this.links) {
      const direction =
        shares[link.a]! + link.sign * shares[link.b]! - link.limit + momentum * link.direction;
      link.direction = direction < 0 && link.multiplier === 0 ? 0 : direction;
      norm += this.scale(link) * link.direction * link.direction;
    }
    return norm;
  }

  move(length: number): void {
    for (const link of this.links) {
      if (link.direction === 0) continue;
      link.multiplier = Math.max(0, link.multiplier + length * this.scale(link) * link.direction);
      this.multipliers.set(link.key, link.multiplier);
    }
  }

  private scale({ a, b }: Link): number {
    const { profits } = this.knapsack;
    return 1 + (Math.abs(profits[a]!) + Math.abs(profits[b]!)) / 8;
  }
}
