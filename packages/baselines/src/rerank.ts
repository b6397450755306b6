import TinyQueue from 'tinyqueue';
import { checkRange } from './check-range.js';
import { Draft } from './draft.js';
import type { Budget, Sentence } from './types.js';
import type { Vector } from './vectors/vector.js';
import { VectorIndex } from './vectors/vector-index.js';

export interface RerankOptions {
  /** Shorter sentences come only after all others. In words; default 9, as in MEAD. */
  minWords?: number;
}

/** Keeps long summaries linear. Similarity is exact for summaries of up to this many sentences. */
const MEMORY = 64;

/** Rounded, so that the last digit of a logarithm cannot break a tie. */
const rounded = (score: number) => Math.round(score * 1e9);

/**
 * Takes the sentence of the highest `score` that fits, again and again; ties go to the earlier one.
 * `similarity` is its greatest cosine with a sentence already taken. A score must not rise with it, so
 * one that still leads once refreshed is the best.
 */
export function rerank<S extends Sentence>(
  sentences: readonly S[],
  units: readonly Vector[],
  budget: Budget<S>,
  score: (index: number, similarity: number) => number,
  { minWords = 9 }: RerankOptions,
): S[] {
  checkRange('minWords', minWords, 0);
  const draft = new Draft(budget);
  const taken = new VectorIndex(MEMORY);
  const offers = sentences.map(({ words }, index) => ({
    index,
    short: Number(words.length < minWords),
    score: rounded(score(index, 0)),
  }));
  const queue = new TinyQueue(offers, (a, b) => a.short - b.short || b.score - a.score || a.index - b.index);
  for (let offer = queue.pop(); offer; offer = queue.pop()) {
    const { index } = offer;
    if (!draft.admits(sentences[index]!)) continue;
    let similarity = 0;
    taken.products(units[index]!, (_, cosine) => {
      similarity = Math.max(similarity, cosine);
    });
    const refreshed = rounded(score(index, similarity));
    if (refreshed < offer.score) queue.push({ ...offer, score: refreshed });
    else {
      draft.add(sentences[index]!);
      taken.add(units[index]!);
    }
  }
  return draft.sentences;
}
