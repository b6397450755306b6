import { separation } from './distance.js';
import type { Estimator } from './estimator.js';

export interface Comparison {
  /** K of each object, in bits. */
  complexities: number[];
  /** D_max of each pair, in bits: symmetric, with zeros on the diagonal. */
  matrix: number[][];
  /** The same from 0 (alike) to 1 (nothing shared). */
  normalized: number[][];
  /** On E_m, the information distance among all the objects, in bits. */
  bounds: { lower: number; upper: number };
  /** The index of the object that leaves least of the others unsaid. It gives the lower bound. */
  comprehensive: number;
  /** The index of the object nearest to all the others. It gives the upper bound. */
  typical: number;
}

const firstLeast = (values: number[]) => values.indexOf(values.reduce((a, b) => Math.min(a, b)));

/**
 * Every distance, and minᵢ K(x₁…xₙ | xᵢ) ≤ E_m ≤ minᵢ Σₖ D_max(xᵢ, xₖ) (Long et al., 2009, equation 4).
 * `estimator.given(c)` makes it equation 6. Ties go to the earlier object.
 */
export function compareAll<T>(estimator: Estimator<T>, objects: readonly T[]): Comparison {
  if (objects.length === 0) throw new RangeError('there must be at least one object to compare; got none');
  const complexities = objects.map((object) => estimator.complexity([object]));
  const matrix = objects.map(() => objects.map(() => 0));
  const normalized = objects.map(() => objects.map(() => 0));
  objects.forEach((x, i) => {
    for (let k = i + 1; k < objects.length; k++) {
      const pair = separation(complexities[i]!, complexities[k]!, estimator.complexity([x, objects[k]!]));
      matrix[i]![k] = matrix[k]![i] = pair.bits;
      normalized[i]![k] = normalized[k]![i] = pair.normalized;
    }
  });

  const whole = estimator.complexity(objects);
  const remainders = complexities.map((own) => whole - own);
  const sums = matrix.map((row) => row.reduce((sum, bits) => sum + bits));
  const [comprehensive, typical] = [firstLeast(remainders), firstLeast(sums)];
  const upper = sums[typical]!;
  // The theorem holds up to a logarithmic term, which a real compressor can exceed.
  const lower = Math.min(upper, Math.max(0, remainders[comprehensive]!));
  return { complexities, matrix, normalized, bounds: { lower, upper }, comprehensive, typical };
}
