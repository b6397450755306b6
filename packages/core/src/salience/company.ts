import type { Sentence } from '../analyze.js';
import { termsOf } from './element-index.js';
import type { Tallies } from './tallies.js';

/** Of the scores of the sentences that hold each element, the mean and the best. The mean sentence scores 1. */
export interface Company {
  mean: Float32Array;
  best: Float32Array;
}

/** An element is known by the company that it keeps: a word used once may still sit in the key sentence. */
export function companyOf(
  { index, sentences, count }: Tallies,
  score: (sentence: Sentence) => number,
): Company {
  const scores = sentences.map(score);
  const scale = scores.length / (scores.reduce((sum, value) => sum + value, 0) || 1);
  const mean = new Float32Array(index.size);
  const best = new Float32Array(index.size);
  for (const [at, { words }] of sentences.entries()) {
    const value = scores[at]! * scale;
    if (value === 0) continue;
    for (const element of index.elementsOf(termsOf(words))) {
      mean[element]! += value / count[element]!;
      if (value > best[element]!) best[element] = value;
    }
  }
  return { mean, best };
}
