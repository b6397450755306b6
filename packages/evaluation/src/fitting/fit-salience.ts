import { type Analysis, type SalienceModel, salienceExamples } from '@infodist/core';
import { countWords } from '@infodist/elements';
import { logisticRegression } from './logistic-regression.js';

export interface TrainingCluster {
  analysis: Analysis;
  query?: string;
  references: string[];
}

export interface FitOptions {
  /** Seeds the sampling of elements that no reference holds. Default 1. */
  seed?: number;
  /** Features to leave out, to see what they are worth. */
  without?: readonly string[];
}

/** Nearly all elements are in no reference. This share of them is kept, and weighted to stand for the rest. */
const sampled = { words: 0.25, pairs: 0.1 };

/** Lehmer's generator, with Park and Miller's constants. */
function seededRandom(seed: number): () => number {
  let state = (Math.abs(seed) % 0x7ffffffe) + 1;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** The `salience` model that best predicts which words and pairs the clusters' references hold. */
export function fitSalience(
  clusters: readonly TrainingCluster[],
  { seed = 1, without = [] }: FitOptions = {},
): SalienceModel {
  const random = seededRandom(seed);
  const model: SalienceModel = { words: {}, pairs: {} };
  for (const part of ['words', 'pairs'] as const) {
    const tables = clusters.map((cluster) => salienceExamples(cluster.analysis, cluster, part));
    const names = [...new Set(tables.flatMap(({ features }) => Object.keys(features)))].filter(
      (name) => !without.includes(name),
    );
    const observations = tables.flatMap(({ features, targets }, index) => {
      // Longer references hold more. The model speaks of 100 words, and each cluster has an equal say.
      const { references } = clusters[index]!;
      const scale = countWords(references.join(' ')) / references.length / 100;
      const rows = [...targets.entries()].filter(([, target]) => target > 0 || random() < sampled[part]);
      return rows.map(([row, target]) => ({
        features: names.map((name) => features[name]?.[row] ?? 0),
        target,
        weight: 1 / scale / (target > 0 ? 1 : sampled[part]),
        offset: Math.log(scale),
      }));
    });
    const coefficients = logisticRegression(observations, names.length);
    model[part] = Object.fromEntries(
      names.map((name, index) => [name, Number(coefficients[index]!.toFixed(3))]),
    );
  }
  return model;
}
