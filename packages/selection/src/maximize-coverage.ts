import { BranchAndBound } from './branch-and-bound.js';
import { Model } from './model.js';
import type { CoverageProblem, SearchOptions, Selection } from './types.js';

/** Budgeted maximum coverage: the most covered weight plus bonuses. The selection may be empty. */
export function maximizeCoverage(problem: CoverageProblem, options: SearchOptions = {}): Selection {
  const model = new Model(problem);
  // The second term lets a large problem have a fixed number of passes over its input.
  const { stepLimit = 6_000_000 + 80 * model.elements.length } = options;
  return new BranchAndBound(model, problem, { stepLimit, mayBeEmpty: true }).run();
}
