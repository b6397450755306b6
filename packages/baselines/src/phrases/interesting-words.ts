import type { Word } from '@infodist/elements';
import { checkRange } from '../check-range.js';
import type { Documents } from '../types.js';

export interface PhraseOptions {
  /** A word's share of the tokens of a background corpus; 0 if it is absent. */
  frequency?: (word: Word) => number;
  /** The occurrences that a word of the background needs. Raising it keeps fewer words. Default 5. */
  minCount?: number;
  /** The bits that it must cost less here than in the background. Raising it keeps fewer words. Default 3. */
  minBits?: number;
}

export interface InterestingWord {
  /** In lower case. */
  text: string;
  count: number;
  /** How much less one occurrence costs in the documents than in the background; at least 0. */
  bits: number;
}

const designators = /^(?:mr|mrs|ms|dr|prof|sir|rev|sen|rep|gov|gen|jr|sr|corp|inc|co|ltd|llc|plc)$/;

/** What an absent word is taken to cost in the background: one token in 16 million. */
const ABSENT_BITS = 24;

/**
 * Baldwin and Ross (2001): an honorific or corporate designator; a word absent from the background; or one
 * that is both frequent and cheaper here. They list the last two tests apart, but "the" passes the first.
 */
export function interestingWords(documents: Documents, options: PhraseOptions = {}): InterestingWord[] {
  // With no background, stop words are taken to be common, and the others to be one token in 4,096.
  const { frequency = ({ stop }) => (stop ? 1 : 2 ** -12), minCount = 5, minBits = 3 } = options;
  checkRange('minCount', minCount, 0);
  checkRange('minBits', minBits, 0);

  const tallies = new Map<string, { word: Word; count: number }>();
  let total = 0;
  for (const { words } of documents.flat()) {
    total += words.length;
    for (const word of words) {
      if (!tallies.has(word.form)) tallies.set(word.form, { word, count: 0 });
      tallies.get(word.form)!.count++;
    }
  }
  return [...tallies]
    .flatMap(([text, { word, count }]) => {
      const share = frequency(word);
      const bits = Math.log2(count / total / (share || 2 ** -ABSENT_BITS));
      const interesting = designators.test(text) || share === 0 || (count >= minCount && bits >= minBits);
      return interesting ? { text, count, bits: Math.max(0, bits) } : [];
    })
    .sort((a, b) => b.bits - a.bits);
}
