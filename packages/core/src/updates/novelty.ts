import { type Analysis, quoteOf } from '../analyze.js';
import type { Quote } from '../types.js';
import { updateOf } from './update-of.js';

export interface Novelty extends Quote {
  /** From 0, known, to 1, unlike any known sentence. */
  novelty: number;
}

/** How new each sentence of the documents is, in their order. Plain JSON. */
export function novelty(analysis: Analysis): Novelty[] {
  const fresh = new Set(updateOf(analysis).fresh);
  return analysis.sentences.map((sentence) => ({
    ...quoteOf(sentence),
    novelty: fresh.has(sentence) ? 1 : 0,
  }));
}
