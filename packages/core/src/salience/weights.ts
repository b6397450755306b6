import type { Analysis } from '../analyze.js';
import fitted from './coefficients.json' with { type: 'json' };
import { predict, type SalienceModel } from './model.js';
import { talliesOf } from './tallies.js';

/** The weight of a pair that every summary would hold. Weights are whole numbers, so that searches agree. */
export const fullWeight = 10_000;
/** A word counts for this share of a pair that is as likely. */
const wordShare = 0.35;

/** The yardstick that a model must beat: other reports that hold an element, plus leads that do. */
function plainWeights(analysis: Analysis): Int32Array {
  const { index, words, holders, leads, reportCount } = talliesOf(analysis);
  return new Int32Array(index.size).map((_, element) => {
    const pair = element - index.words;
    const terms = pair < 0 ? [element] : [index.first[pair]!, index.second[pair]!];
    if (terms.every((term) => words[term]?.stop ?? true)) return 0;
    return Math.round(
      (fullWeight * Math.max(0, holders[element]! - 1 + leads[element]!)) / (2 * reportCount),
    );
  });
}

export function weightsOf(
  analysis: Analysis,
  query: string | undefined,
  model: SalienceModel | 'plain' = fitted,
): Int32Array {
  if (model === 'plain') return plainWeights(analysis);
  const { words } = talliesOf(analysis).index;
  const probabilities = predict(analysis, query, model);
  const weights = new Int32Array(probabilities.length);
  for (let element = 0; element < weights.length; element++) {
    weights[element] = Math.round(fullWeight * probabilities[element]! * (element < words ? wordShare : 1));
  }
  return weights;
}
