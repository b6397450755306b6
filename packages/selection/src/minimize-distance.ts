import { BranchAndBound } from './branch-and-bound.js';
import { Model } from './model.js';
import type { DistanceProblem, SearchOptions, Selection } from './types.js';
import { checkWeights, countHolders } from './validate.js';

/**
 * Minimises Σᵢ D_max(Bᵢ, S) = Σᵢ max(K(Bᵢ), K(S)) − K(Bᵢ ∩ S), less bonuses (Long et al., 2009, equation 8).
 * The selection is empty only if no item fits.
 */
export function minimizeDistance(problem: DistanceProblem, options: SearchOptions = {}): Selection {
  const { sizes, documents } = problem;
  checkWeights('sizes', sizes);
  // Σᵢ K(Bᵢ ∩ S) is coverage, where an element is worth its size once for each document that holds it.
  const frequencies = countHolders('document', documents, sizes.length);
  const weights = Array.from(frequencies, (frequency, element) => frequency * sizes[element]!);
  const thresholds = documents.map((elements) =>
    Array.from(elements).reduce((sum, element) => sum + sizes[element]!, 0),
  );

  const model = new Model({ ...problem, weights }, { sizes, thresholds });
  const { stepLimit = 100_000_000 + 80 * model.elements.length } = options;
  const selection = new BranchAndBound(model, problem, { stepLimit, mayBeEmpty: false }).run();
  return { ...selection, value: 0 - selection.value };
}
