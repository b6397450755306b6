import type { Constraints } from './types.js';

const UNASKED = 0;
const COMPATIBLE = 1;
const CONFLICTING = 2;
/** A table of all answers takes a byte a pair; past this many items only conflicts are remembered. */
const MOST_TABULATED = 4096;

/** Asks about conflicts lazily, and remembers the answers. */
export class Conflicts {
  /** The conflicts met so far, under the lower item of each pair. */
  readonly found = new Map<number, Set<number>>();
  private readonly answers: Uint8Array | undefined;

  constructor(private readonly constraints: Constraints) {
    const count = constraints.items.length;
    if (constraints.conflict && count <= MOST_TABULATED) this.answers = new Uint8Array((count * count) >> 1);
  }

  between(a: number, b: number): boolean {
    const { conflict } = this.constraints;
    if (!conflict || a === b) return false;
    const low = Math.min(a, b);
    const high = Math.max(a, b);
    const pair = (high * (high - 1)) / 2 + low;
    const answer = this.answers ? this.answers[pair] : this.found.get(low)?.has(high) ? CONFLICTING : UNASKED;
    if (answer !== UNASKED) return answer === CONFLICTING;

    const conflicting = conflict(low, high);
    if (this.answers) this.answers[pair] = conflicting ? CONFLICTING : COMPATIBLE;
    if (conflicting) this.found.set(low, (this.found.get(low) ?? new Set<number>()).add(high));
    return conflicting;
  }

  /** Items among which are all those of `chosen` that conflict with `item`. */
  suspects(item: number, chosen: readonly number[]): Iterable<number> {
    const { conflict, rivals } = this.constraints;
    return conflict ? (rivals?.(item) ?? chosen) : [];
  }
}
