import { capacity } from './capacity.js';
import { ascending, type Draft, Incumbent } from './draft.js';
import { greedy, improveBySwaps } from './greedy.js';
import type { BlackBoxProblem, Selection } from './types.js';
import { checkedObjective, checkLimit } from './validate.js';

export interface LazyGreedyOptions {
  /**
   * The most calls to the objective: at least 3, and by default 200 plus 10 an item. Raising it allows
   * more swaps. Below one an item, the later items are never looked at.
   */
  callLimit?: number;
}

class BlackBoxDraft implements Draft {
  readonly items: number[] = [];
  private readonly values = new Map<string, number>();
  private readonly lastGains = new Map<number, number>();

  constructor(
    private readonly problem: BlackBoxProblem,
    private readonly callLimit: number,
  ) {}

  get value(): number {
    return this.evaluate(this.items);
  }

  get room(): number {
    return this.items.reduce((room, item) => room - this.price(item), capacity(this.problem.budget));
  }

  /** One call is kept back, to learn the value of the last selection made. */
  get exhausted(): boolean {
    return this.values.size + 2 > this.callLimit;
  }

  has(item: number): boolean {
    return this.items.includes(item);
  }

  price(item: number): number {
    return this.problem.costs[item]!;
  }

  /** Once the calls run out, the last known gain stands in, so that the budget is still filled. */
  gain(item: number): number {
    const before = this.exhausted ? 0 : this.value;
    if (!this.exhausted) this.lastGains.set(item, this.evaluate([...this.items, item]) - before);
    return this.lastGains.get(item) ?? -Infinity;
  }

  add(item: number): boolean {
    const fits = this.price(item) <= this.room;
    if (fits) this.take(item);
    return fits;
  }

  take(item: number): void {
    this.items.push(item);
  }

  truncate(length: number): void {
    this.items.length = length;
  }

  private evaluate(items: readonly number[]): number {
    const set = ascending(items);
    const key = set.join();
    if (!this.values.has(key) && this.values.size + 1 <= this.callLimit) {
      this.values.set(key, this.problem.objective(set));
    }
    return this.values.get(key) ?? -Infinity;
  }
}

/**
 * Maximises any objective by lazy greedy and swaps, never asking about a set twice.
 * The selection is empty only if no item fits.
 */
export function lazyGreedy(problem: BlackBoxProblem, options: LazyGreedyOptions = {}): Selection {
  const { callLimit = 200 + 10 * problem.costs.length } = options;
  checkLimit('callLimit', callLimit, 3);
  const draft = new BlackBoxDraft({ ...problem, objective: checkedObjective(problem) }, callLimit);
  const candidates = Array.from(problem.costs, (_, item) => item);
  const best = new Incumbent(false);
  greedy(draft, candidates, best);
  improveBySwaps(draft, candidates, best);
  const { items, value } = best.items.length > 0 ? best : draft;
  return { items: ascending(items), value, optimal: false };
}
