import type { Conflicts } from './conflicts.js';
import type { Draft } from './draft.js';
import { type Model, NONE } from './model.js';

/** A feasible selection whose value is kept up to date as items come and go. */
export class CoverageDraft implements Draft {
  readonly items: number[] = [];
  /** How many chosen items hold each element. */
  readonly coverCounts: Int32Array;
  /** Covered weight and bonuses, before the penalty. */
  reward = 0;
  /** Total size of the covered elements. */
  size = 0;
  private readonly isChosen: Uint8Array;
  /** The cost of each prefix of `items`, so that undoing leaves no rounding error behind. */
  private readonly spent: Float64Array;

  constructor(
    readonly model: Model,
    readonly conflicts: Conflicts,
    public stepsLeft: number,
  ) {
    this.coverCounts = new Int32Array(model.weights.length);
    this.isChosen = new Uint8Array(model.costs.length);
    this.spent = new Float64Array(model.costs.length + 1);
  }

  get value(): number {
    return this.reward - this.model.penalty(this.size);
  }

  get room(): number {
    return this.model.capacity - this.spent[this.items.length]!;
  }

  get exhausted(): boolean {
    return this.stepsLeft <= 0;
  }

  has(item: number): boolean {
    return this.isChosen[item] === 1;
  }

  /** The prerequisite of an item, or NONE if it has none or that is already chosen. */
  lacks(item: number): number {
    const required = this.model.requires[item]!;
    return required === NONE || this.has(required) ? NONE : required;
  }

  price(item: number): number {
    let price = 0;
    for (let link = item; link !== NONE; link = this.lacks(link)) {
      price += this.model.costs[link]!;
      this.stepsLeft--;
    }
    return price;
  }

  gain(item: number): number {
    const before = this.value;
    this.countPrerequisites(item, 1);
    const { starts, elements, weights, sizes, ownValues, ownSizes } = this.model;
    let reward = this.reward + ownValues[item]!;
    let size = this.size + ownSizes[item]!;
    for (let at = starts[item]!, end = starts[item + 1]!; at < end; at++) {
      const element = elements[at]!;
      if (this.coverCounts[element] !== 0) continue;
      reward += weights[element]!;
      size += sizes[element]!;
    }
    this.stepsLeft -= 30 + starts[item + 1]! - starts[item]!;
    this.countPrerequisites(item, -1);
    return reward - this.model.penalty(size) - before;
  }

  /** Whether an item conflicts with a chosen one. */
  isBlocked(item: number): boolean {
    for (const other of this.conflicts.suspects(item, this.items)) {
      this.stepsLeft -= 8;
      if (this.has(other) && this.conflicts.between(item, other)) return true;
    }
    return false;
  }

  add(item: number): boolean {
    if (this.has(item)) return true;
    if (this.price(item) > this.room) return false;
    const { length } = this.items;
    this.take(item);
    const isBlocked = this.items.slice(length).some((link) => this.isBlocked(link));
    if (isBlocked) this.truncate(length);
    return !isBlocked;
  }

  take(item: number): void {
    if (this.has(item)) return;
    const { items, spent } = this;
    const chain: number[] = [];
    for (let link = item; link !== NONE; link = this.lacks(link)) chain.push(link);
    for (const link of chain.reverse()) {
      spent[items.length + 1] = spent[items.length]! + this.model.costs[link]!;
      this.isChosen[link] = 1;
      this.count(link, 1);
      items.push(link);
    }
  }

  truncate(length: number): void {
    while (this.items.length > length) {
      const item = this.items.pop()!;
      this.isChosen[item] = 0;
      this.count(item, -1);
    }
  }

  /** The items without those that add nothing and that none requires. The last one left stays. */
  usefulItems(): number[] {
    const required = new Set<number>();
    const idle = new Set<number>();
    for (const item of this.items.toReversed()) {
      const before = this.value;
      this.count(item, -1);
      if (this.value >= before && !required.has(item) && idle.size + 1 < this.items.length) {
        idle.add(item);
      } else {
        this.count(item, 1);
        required.add(this.model.requires[item]!);
      }
    }
    for (const item of idle) this.count(item, 1);
    return this.items.filter((item) => !idle.has(item));
  }

  private countPrerequisites(item: number, change: 1 | -1): void {
    for (let link = this.lacks(item); link !== NONE; link = this.lacks(link)) this.count(link, change);
  }

  private count(item: number, change: 1 | -1): void {
    const { starts, elements, weights, sizes, ownValues, ownSizes } = this.model;
    const { coverCounts } = this;
    const end = starts[item + 1]!;
    const turningPoint = change === 1 ? 0 : 1;
    let reward = ownValues[item]!;
    let size = ownSizes[item]!;
    for (let at = starts[item]!; at < end; at++) {
      const element = elements[at]!;
      if (coverCounts[element] === turningPoint) {
        reward += weights[element]!;
        size += sizes[element]!;
      }
      coverCounts[element]! += change;
    }
    this.reward += change * reward;
    this.size += change * size;
    this.stepsLeft -= 8 + 2 * (end - starts[item]!);
  }
}
