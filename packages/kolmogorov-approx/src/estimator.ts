/** A computable stand-in for Kolmogorov complexity, over objects of type `T`. */
export interface Estimator<T> {
  /** K(x₁…xₙ): the bits that describe the objects together. */
  complexity(objects: readonly T[]): number;
  /** The estimator K(· | c), for which the objects in `condition` come free. */
  given(condition: readonly T[]): Estimator<T>;
}
