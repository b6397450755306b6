import type { Relaxation } from './relaxation.js';

/** What the relaxation thinks of one candidate. */
export interface Prospect {
  item: number;
  /** How much of it the relaxed solutions took, summed over the steps. */
  share: number;
  /** Its profit at the lowest bound. */
  profit: number;
  /** Bounds, from its reduced profit, on the selections that hold it and on those that do not. */
  boundWith: number;
  boundWithout: number;
}

/** Values are integers, so a bound rounds down, once it is clear of floating-point error. */
export const roundDown = (bound: number) => Math.floor(bound + 1e-4 + 1e-12 * Math.abs(bound));

/**
 * Lowers the bound by subgradient steps toward `target`, the value to beat. The prospects returned are
 * the candidates that could still be part of a better selection.
 */
export function tighten(
  relaxation: Relaxation,
  target: number,
  steps: number,
): { bound: number; prospects: Prospect[] } {
  const { knapsack, candidates } = relaxation;
  const { profits, costs, shares } = knapsack;
  const prospects = candidates.map((item) => ({
    item,
    share: 0,
    profit: 0,
    boundWith: Infinity,
    boundWithout: Infinity,
  }));
  let lowest = Infinity;
  for (let step = 0; step < steps; step++) {
    const bound = relaxation.solve();
    if (roundDown(bound) <= target) return { bound: target, prospects: [] };
    for (let at = 0; at < prospects.length; at++) {
      const prospect = prospects[at]!;
      const reducedProfit = profits[at]! - knapsack.criticalRate * costs[at]!;
      if (bound + reducedProfit < prospect.boundWith) prospect.boundWith = bound + reducedProfit;
      if (bound - reducedProfit < prospect.boundWithout) prospect.boundWithout = bound - reducedProfit;
      if (bound < lowest) prospect.profit = profits[at]!;
      prospect.share += shares[at]!;
    }
    if (bound < lowest) lowest = bound;
    else relaxation.pace *= 0.8;
    relaxation.step(bound - target);
  }
  return {
    bound: roundDown(lowest),
    prospects: prospects.filter(({ boundWith }) => roundDown(boundWith) > target),
  };
}
