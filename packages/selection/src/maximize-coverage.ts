import { BranchAndBound } from './branch-and-bound.js';
import { Model } from './model.js';
import type { CoverageProblem, SearchOptions, Selection } from './types.js';

/** Budgeted maximum coverage: the most covered weight plus bonuses. The selection may be empty. */
export function maximizeCoverage(problem: CoverageProblem, options: SearchOptions = {}): Selection {
  const model = new Model(problem);
  // With room for only a few items, a proof is nearly always within reach and so worth more steps.
  const few = model.capacity * model.costs.length <= 6 * model.costs.reduce((sum, cost) => sum + cost, 0);
  // The second term lets a large problem have a fixed number of passes over its input.
  const { stepLimit = (few ? 24_000_000 : 6_000_000) + 80 * model.elements.length } = options;
  return new BranchAndBound(model, problem, { stepLimit, mayBeEmpty: true }).run();
}
