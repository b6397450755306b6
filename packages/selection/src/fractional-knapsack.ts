/** The knapsack problem with divisible items, solved in linear time by selection (Balas and Zemel, 1980). */
export class FractionalKnapsack {
  readonly profits: Float64Array;
  readonly costs: Float64Array;
  /** How much of each item the solution takes, from 0 to 1. */
  readonly shares: Float64Array;
  /** The profit per cost of the item that is split, or 0 if everything profitable fits. */
  criticalRate = 0;
  private readonly rates: Float64Array;
  private readonly order: Int32Array;

  constructor(mostItems: number) {
    this.profits = new Float64Array(mostItems);
    this.costs = new Float64Array(mostItems);
    this.shares = new Float64Array(mostItems);
    this.rates = new Float64Array(mostItems);
    this.order = new Int32Array(mostItems);
  }

  /** The greatest profit from the first `count` items. */
  solve(count: number, capacity: number): number {
    const { profits, costs, shares, rates, order } = this;
    let low = 0;
    let high = 0;
    for (let item = 0; item < count; item++) {
      shares[item] = 0;
      rates[item] = profits[item]! / costs[item]!;
      if (profits[item]! > 0) order[high++] = item;
    }

    let total = 0;
    let room = capacity;
    this.criticalRate = 0;
    while (low < high) {
      // Partition into the rates above the pivot, equal to it and below it.
      const pivot = rates[order[(low + high) >> 1]!]!;
      let above = low;
      let below = high;
      let costAbove = 0;
      for (let at = low; at < below; ) {
        const item = order[at]!;
        if (rates[item]! > pivot) {
          costAbove += costs[item]!;
          order[at++] = order[above]!;
          order[above++] = item;
        } else if (rates[item]! < pivot) {
          order[at] = order[--below]!;
          order[below] = item;
        } else at++;
      }
      if (costAbove > room) {
        high = above;
        continue;
      }
      for (; low < below; low++) {
        const item = order[low]!;
        const fits = costs[item]! <= room;
        shares[item] = fits ? 1 : room / costs[item]!;
        total += shares[item]! * profits[item]!;
        if (!fits) {
          this.criticalRate = rates[item]!;
          return total;
        }
        room -= costs[item]!;
      }
    }
    return total;
  }
}
