import { capacity } from './capacity.js';
import type { BlackBoxProblem, Constraints, CoverageProblem, DistanceProblem, Selection } from './types.js';
import { checkConstraints, checkedObjective, checkWeights, countHolders } from './validate.js';

const MOST_SUBSETS = 2 ** 22;

type Subset = readonly number[];

/** Visits the non-empty subsets that fit, in lexicographic order. The array is reused. */
function forEachSubset(costs: ArrayLike<number>, budget: number, visit: (subset: Subset) => void): void {
  const subset: number[] = [];
  const extend = (from: number, room: number) => {
    for (let item = from; item < costs.length; item++) {
      if (costs[item]! > room) continue;
      subset.push(item);
      visit(subset);
      extend(item + 1, room - costs[item]!);
      subset.pop();
    }
  };
  extend(0, capacity(budget));
}

/** The first subset of the greatest value, or the empty set if none beats `floor`. */
function bestSubset({ costs, budget, objective }: BlackBoxProblem, floor = -Infinity): Selection {
  let count = 0;
  forEachSubset(costs, budget, (subset) => {
    if (++count > MOST_SUBSETS || 2 ** subset.length > MOST_SUBSETS) {
      throw new RangeError(
        `Over ${MOST_SUBSETS} subsets of the ${costs.length} items fit; enumerate fewer items or a smaller budget`,
      );
    }
  });
  let best = { items: [] as number[], value: floor };
  forEachSubset(costs, budget, (subset) => {
    const value = objective([...subset]);
    if (value > best.value) best = { items: [...subset], value };
  });
  return {
    items: best.items,
    value: best.items.length > 0 ? best.value : objective([]),
    optimal: true,
    gap: 0,
  };
}

const sum = (indexes: Subset, term: (index: number) => number) =>
  indexes.reduce((total, index) => total + term(index), 0);

/** States constraints and bonuses as a black box, around a score of the covered elements. */
function asBlackBox(
  problem: Constraints,
  elementCount: number,
  score: (covered: Set<number>) => number,
): BlackBoxProblem {
  const { budget, items, conflict } = problem;
  checkConstraints(problem);
  countHolders(
    'item',
    items.map((item) => item.elements),
    elementCount,
  );
  const objective = (subset: Subset) => {
    for (const item of subset) {
      if (!subset.includes(items[item]!.requires ?? item)) return -Infinity;
      if (subset.some((other) => other < item && conflict?.(other, item))) return -Infinity;
    }
    const covered = new Set(subset.flatMap((item) => Array.from(items[item]!.elements)));
    return score(covered) + sum(subset, (item) => items[item]!.bonus ?? 0);
  };
  return { budget, costs: items.map((item) => item.cost), objective };
}

/** The optimum that `lazyGreedy` aims for, by trying every subset. */
export function enumerateBlackBox(problem: BlackBoxProblem): Selection {
  return bestSubset({ ...problem, objective: checkedObjective(problem) });
}

/** The optimum of `maximizeCoverage`, by trying every subset. */
export function enumerateCoverage(problem: CoverageProblem): Selection {
  const { weights } = problem;
  checkWeights('weights', weights);
  const weigh = (covered: Set<number>) => sum([...covered], (element) => weights[element]!);
  return bestSubset(asBlackBox(problem, weights.length, weigh), 0);
}

/** The optimum of `minimizeDistance`, by trying every subset against the definition of D_max. */
export function enumerateDistance(problem: DistanceProblem): Selection {
  const { sizes } = problem;
  checkWeights('sizes', sizes);
  countHolders('document', problem.documents, sizes.length);
  const documents = problem.documents.map((elements) => new Set(Array.from(elements)));
  const given = (x: Set<number>, y: Set<number>) =>
    sum([...x], (element) => (y.has(element) ? 0 : sizes[element]!));
  const closeness = (covered: Set<number>) =>
    documents.reduce(
      (total, document) => total - Math.max(given(document, covered), given(covered, document)),
      0,
    );
  const best = bestSubset(asBlackBox(problem, sizes.length, closeness));
  return { ...best, value: 0 - best.value };
}
