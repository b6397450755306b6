import { checkRange } from './check-range.js';
import { type RerankOptions, rerank } from './rerank.js';
import type { Budget, Sentence } from './types.js';
import { idfTable, scaled, tfIdf, unit, type Vector } from './vectors/vector.js';

export interface CentralityOptions extends RerankOptions {
  /** What being first in a document adds, where the most central sentence scores 1. From 0 up; default 0.5. */
  positionWeight?: number;
  /** A sentence with a greater cosine to a chosen one comes only after all others. 0 to 1; default 0.5. */
  maxSimilarity?: number;
}

/**
 * MEAD's frame (Radev et al., 2004), which the LexRank paper uses too: a measure of centrality, plus
 * position, with a length cutoff and a re-ranker against redundancy.
 */
export function rankByCentrality<S extends Sentence>(
  sentences: readonly S[],
  budget: Budget<S>,
  options: CentralityOptions,
  centralityOf: (tfIdfs: Vector[], units: Vector[]) => number[],
): S[] {
  const { positionWeight = 0.5, maxSimilarity = 0.5 } = options;
  checkRange('positionWeight', positionWeight, 0);
  checkRange('maxSimilarity', maxSimilarity, 0, 1);
  const idf = idfTable(sentences);
  const tfIdfs = sentences.map(({ words }) => tfIdf(words, idf));
  const units = tfIdfs.map(unit);
  const centrality = scaled(centralityOf(tfIdfs, units));
  const score = (index: number, similarity: number) =>
    centrality[index]! +
    positionWeight / Math.sqrt(1 + sentences[index]!.position) -
    (similarity > maxSimilarity + 1e-9 ? 2 + positionWeight : 0);
  return rerank(sentences, units, budget, score, options);
}
