export interface Item {
  /** What the item takes from the budget: any finite number from 0 up. */
  cost: number;
  /** The elements that it covers, as distinct indexes. */
  elements: ArrayLike<number>;
  /** An integer earned by choosing the item; a penalty if negative. Default 0. */
  bonus?: number;
  /** The index of an item that must be chosen too. Chains are allowed; cycles are not. */
  requires?: number;
}

/** What a selection must obey. */
export interface Constraints {
  budget: number;
  items: readonly Item[];
  /** Whether two items exclude each other. Symmetric, and asked only about pairs that the search meets. */
  conflict?: (a: number, b: number) => boolean;
  /**
   * Every item that `item` might conflict with. Without it, each two chosen items have to be put to
   * `conflict`, which is quadratic in the size of the selection.
   */
  rivals?: (item: number) => Iterable<number>;
}

export interface CoverageProblem extends Constraints {
  /** What covering each element is worth: integers from 0 up. */
  weights: ArrayLike<number>;
}

export interface DistanceProblem extends Constraints {
  /** K(w) of each element: integers from 0 up. */
  sizes: ArrayLike<number>;
  /** The elements of each document, as distinct indexes. */
  documents: readonly ArrayLike<number>[];
}

export interface BlackBoxProblem {
  budget: number;
  costs: ArrayLike<number>;
  /** The finite value to maximise, given ascending indexes. It is also asked about the empty set. */
  objective: (items: readonly number[]) => number;
}

export interface SearchOptions {
  /**
   * The work allowed, in steps of about one visit to one element of one item. Raising it proves more
   * optima and narrows `gap`. The first greedy pass always finishes, whatever the limit.
   */
  stepLimit?: number;
}

export interface Selection {
  /** Ascending indexes. */
  items: number[];
  value: number;
  /** Whether it is proven that no selection is better. */
  optimal: boolean;
  /** |bound − value| / max(|bound|, |value|), for a proven bound on the optimum. Absent without one. */
  gap?: number;
}
