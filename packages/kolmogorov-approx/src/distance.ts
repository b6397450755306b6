import type { Estimator } from './estimator.js';

/** max(K(x|y), K(y|x)) = K(xy) − min(K(x), K(y)), and that as a share of the larger complexity. */
export function separation(x: number, y: number, joint: number): { bits: number; normalized: number } {
  const bits = Math.max(0, joint - Math.min(x, y));
  return { bits, normalized: bits === 0 ? 0 : Math.min(1, bits / Math.max(x, y)) };
}

const separate = <T>(estimator: Estimator<T>, x: T, y: T) =>
  separation(estimator.complexity([x]), estimator.complexity([y]), estimator.complexity([x, y]));

/** K(x), or K(x|y) given `y`, in bits. */
export const complexity = <T>(estimator: Estimator<T>, x: T, y?: T): number =>
  (y === undefined ? estimator : estimator.given([y])).complexity([x]);

/** D_max(x, y), or D_max(x, y | c) given `c`, in bits (Long et al., 2009, equations 2 and 9). */
export const maxDistance = <T>(estimator: Estimator<T>, x: T, y: T, c?: T): number =>
  separate(c === undefined ? estimator : estimator.given([c]), x, y).bits;

/** D_max over the larger complexity, from 0 to 1. With a compressor this is the NCD. */
export const normalizedDistance = <T>(estimator: Estimator<T>, x: T, y: T): number =>
  separate(estimator, x, y).normalized;
