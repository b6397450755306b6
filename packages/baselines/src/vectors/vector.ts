import type { Word } from '@infodist/elements';
import type { Sentence } from '../types.js';

/** Sparse: each of `terms`, which are distinct, has the weight at the same index. */
export interface Vector {
  terms: number[];
  weights: number[];
}

/** The idf of each term, over sentences: over a cluster's documents, the topic's own words would be worthless. */
export function idfTable(sentences: readonly Sentence[]): Map<number, number> {
  const holders = new Map<number, number>();
  for (const { words } of sentences) {
    for (const term of new Set(words.map((word) => word.term)))
      holders.set(term, (holders.get(term) ?? 0) + 1);
  }
  return new Map(Array.from(holders, ([term, count]) => [term, Math.log(1 + sentences.length / count)]));
}

export function tfIdf(words: readonly Word[], idf: ReadonlyMap<number, number>): Vector {
  const weights = new Map<number, number>();
  for (const { term, stop } of words) if (!stop) weights.set(term, (weights.get(term) ?? 0) + idf.get(term)!);
  return { terms: [...weights.keys()], weights: [...weights.values()] };
}

/** Scaled to length 1, so that a dot product is a cosine. */
export function unit({ terms, weights }: Vector): Vector {
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0)) || 1;
  return { terms, weights: weights.map((weight) => weight / length) };
}

/** Makes a function that gives a vector's dot product with the sum of `vectors`. */
export function dotWithSum(vectors: readonly Vector[]): (vector: Vector) => number {
  const sum = new Map<number, number>();
  for (const { terms, weights } of vectors) {
    for (let at = 0; at < terms.length; at++) sum.set(terms[at]!, (sum.get(terms[at]!) ?? 0) + weights[at]!);
  }
  return ({ terms, weights }) =>
    terms.reduce((dot, term, at) => dot + weights[at]! * (sum.get(term) ?? 0), 0);
}

/** Scores from 0 up, as shares of the greatest. */
export function scaled(scores: readonly number[]): number[] {
  const greatest = scores.reduce((a, b) => Math.max(a, b), 0) || 1;
  return scores.map((score) => score / greatest);
}

/** Each term with a weight of 1. */
export const indicator = ({ terms }: Vector): Vector => ({ terms, weights: terms.map(() => 1) });
