import type { Analysis } from '../analyze.js';
import { type Features, featuresOf } from './features.js';
import { talliesOf } from './tallies.js';

/** Two logistic regressions, as coefficients by feature name. A feature with no coefficient is not used. */
export interface SalienceModel {
  words: Record<string, number>;
  pairs: Record<string, number>;
}

function predictInto(
  probabilities: Float32Array,
  elements: Int32Array,
  features: Features,
  coefficients: Record<string, number>,
): void {
  const logits = new Float64Array(elements.length);
  for (const [name, coefficient] of Object.entries(coefficients)) {
    const feature = features[name];
    if (feature)
      for (let at = 0; at < elements.length; at++) logits[at]! += coefficient * feature(elements[at]!);
  }
  for (let at = 0; at < elements.length; at++)
    probabilities[elements[at]!] = 1 / (1 + Math.exp(-logits[at]!));
}

/** For each element, the probability that a person's summary of 100 words would hold it; and what that rests on. */
export function predict(analysis: Analysis, query: string | undefined, model: SalienceModel) {
  const { index, count } = talliesOf(analysis);
  const all = new Int32Array(index.size).map((_, element) => element);
  const elements = {
    words: all.subarray(0, index.words).filter((term) => count[term]! > 0),
    pairs: all.subarray(index.words),
  };
  const probabilities = new Float32Array(index.size);
  const { words, pairs } = featuresOf(analysis, query);
  const features = { words, pairs: pairs(probabilities) };
  predictInto(probabilities, elements.words, features.words, model.words);
  predictInto(probabilities, elements.pairs, features.pairs, model.pairs);
  return { probabilities, elements, features };
}
