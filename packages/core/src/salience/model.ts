import type { Analysis } from '../analyze.js';
import { checkModel } from './check-model.js';
import type { ElementIndex } from './element-index.js';
import { type Features, featuresOf } from './features.js';
import { talliesOf } from './tallies.js';

/** Two logistic regressions, as coefficients by feature name. A feature with no coefficient is not used. */
export interface SalienceModel {
  words: Record<string, number>;
  pairs: Record<string, number>;
}

function logitsOf(
  features: Features,
  coefficients: Record<string, number>,
  start: number,
  end: number,
): Float64Array {
  const logits = new Float64Array(end - start);
  const values = new Float32Array(end - start);
  for (const [name, feature] of Object.entries(features)) {
    const coefficient = coefficients[name];
    if (!coefficient) continue;
    feature(values, start);
    for (let at = 0; at < logits.length; at++) logits[at]! += coefficient * values[at]!;
  }
  return logits;
}

/** Where each part's elements start and end. */
export const rangesOf = ({ words, size }: ElementIndex) =>
  ({ words: [0, words], pairs: [words, size] }) as const;

/** For each element, the probability that a person's summary of 100 words would hold it. */
export function predict(analysis: Analysis, query: string | undefined, model: SalienceModel): Float32Array {
  checkModel(model);
  const { index, count } = talliesOf(analysis);
  const features = featuresOf(analysis, query);
  const probabilities = new Float32Array(index.size);
  for (const part of ['words', 'pairs'] as const) {
    const [start, end] = rangesOf(index)[part];
    const logits = logitsOf(features[part], model[part], start, end);
    // What only junk or known text holds has no features, and stays at 0.
    for (let element = start; element < end; element++) {
      if (count[element]! > 0) probabilities[element] = 1 / (1 + Math.exp(-logits[element - start]!));
    }
  }
  return probabilities;
}
