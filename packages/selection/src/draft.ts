/** A selection being built. It is all that greedy and swaps know about an objective. */
export interface Draft {
  /** In the order added. */
  readonly items: readonly number[];
  readonly value: number;
  /** The budget left. */
  readonly room: number;
  /** Whether the work allowed is used up. */
  readonly exhausted: boolean;
  has(item: number): boolean;
  /** The cost of adding an item, with the prerequisites that it still lacks. */
  price(item: number): number;
  /** The change in value from adding them. */
  gain(item: number): number;
  /** Adds them, unless that breaks a constraint. */
  add(item: number): boolean;
  /** Adds them unchecked. */
  take(item: number): void;
  /** Undoes additions until `length` items are left. */
  truncate(length: number): void;
}

/** The best selection seen. Of equally good ones, the first stays. */
export class Incumbent {
  items: readonly number[] = [];
  value = -Infinity;

  constructor(readonly mayBeEmpty: boolean) {}

  offer(draft: Draft): void {
    if (draft.items.length === 0 && !this.mayBeEmpty) return;
    const { value } = draft;
    if (value <= this.value) return;
    this.items = [...draft.items];
    this.value = value;
  }
}

/** Makes a draft hold `items`, which are all or part of a feasible selection, redoing only what differs. */
export function restore(draft: Draft, items: readonly number[]): void {
  let same = 0;
  while (same < items.length && draft.items[same] === items[same]) same++;
  draft.truncate(same);
  for (const item of items.slice(same)) draft.take(item);
}

export const ascending = (items: readonly number[]) => items.toSorted((a, b) => a - b);
