import { english, type Language, Lexicon } from '@infodist/elements';
import { checkRange } from './check-range.js';
import { type RerankOptions, rerank } from './rerank.js';
import type { Baseline } from './types.js';
import { dotWithSum, idfTable, scaled, tfIdf, unit } from './vectors/vector.js';

export interface MmrOptions extends RerankOptions {
  /** What the summary should be about. Default: the documents' centroid. */
  query?: string;
  /** The language that the documents were read in, and so the query. Default: English. */
  language?: Language;
  /** From 0, for variety alone, to 1, for relevance alone. Default 0.7. */
  lambda?: number;
}

/** A query shares no word with most sentences. This much of the centroid puts those in order. */
const CENTROID_SHARE = 0.2;

/** Maximal marginal relevance: λ·relevance − (1 − λ)·similarity to the summary (Carbonell and Goldstein, 1998). */
export const mmr: Baseline<MmrOptions> = (documents, budget, options = {}) => {
  const { query = '', language = english, lambda = 0.7 } = options;
  checkRange('lambda', lambda, 0, 1);
  const sentences = documents.flat();
  const idf = idfTable(sentences);
  const units = sentences.map(({ words }) => unit(tfIdf(words, idf)));

  const stems = new Set(new Lexicon(language).read(query).map(({ stem }) => stem));
  const asked = new Map(
    sentences
      .flatMap(({ words }) => words.filter(({ stem, stop }) => !stop && stems.has(stem)))
      .map((word) => [word.term, word]),
  );
  const toQuery = scaled(units.map(dotWithSum([tfIdf([...asked.values()], idf)])));
  const toCentroid = scaled(units.map(dotWithSum(units)));
  const relevance = scaled(toQuery.map((cosine, index) => cosine + CENTROID_SHARE * toCentroid[index]!));
  const score = (index: number, similarity: number) => lambda * relevance[index]! - (1 - lambda) * similarity;
  return rerank(sentences, units, budget, score, options);
};
