import { StatementReader } from '@infodist/elements/claims';
import { type Analysis, quoteOf, type Sentence } from '../analyze.js';
import type { Quote } from '../types.js';
import { KnownIndex } from './known-index.js';
import { updateOf } from './update-of.js';

export interface Novelty extends Quote {
  /** 0 if known. Otherwise from 0.25, where a known sentence has all of its words, to 1, as for any change. */
  novelty: number;
}

/** One swapped word can be the news, so no fresh sentence fades to nothing. */
const least = 0.25;

/** How new each sentence of the documents is, in their order. Plain JSON. */
export function novelty(analysis: Analysis): Novelty[] {
  const update = updateOf(analysis);
  const fresh = new Set(update.fresh);
  const reader = new StatementReader(analysis.lexicon);
  const index = new KnownIndex(analysis.knownSentences.map((sentence) => reader.read(sentence)));
  const noveltyOf = (sentence: Sentence) => {
    if (!fresh.has(sentence)) return 0;
    const likeness = update.changed.has(sentence) ? 0 : index.likeness(reader.read(sentence));
    return Math.round(100 * (1 - (1 - least) * likeness)) / 100;
  };
  return analysis.sentences.map((sentence) => ({ ...quoteOf(sentence), novelty: noveltyOf(sentence) }));
}
