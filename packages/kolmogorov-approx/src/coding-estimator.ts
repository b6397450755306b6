import type { Estimator } from './estimator.js';

/**
 * Objects are sets of elements, and K is the sum of the code lengths of the distinct ones (Long et al.,
 * 2009, equation 10). So K(x|y) is the cost of the elements in x and not in y.
 */
export function codingEstimator<Element>(bits: (element: Element) => number): Estimator<Iterable<Element>> {
  const union = (objects: readonly Iterable<Element>[]) => {
    const elements = new Set<Element>();
    for (const object of objects) for (const element of object) elements.add(element);
    return elements;
  };
  return {
    complexity(objects) {
      let sum = 0;
      for (const element of union(objects)) sum += bits(element);
      return sum;
    },
    given(condition) {
      const free = union(condition);
      return codingEstimator((element) => (free.has(element) ? 0 : bits(element)));
    },
  };
}
