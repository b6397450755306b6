import type { Word } from '@infodist/elements';

/** A hash of some stems, cut to the 30 bits that a `Map` keys fastest. */
export const fingerprint = (words: Word[]) =>
  words.reduce((hash, { term }) => Math.imul(hash ^ (hash >>> 15) ^ term, 0x2c1b3c6d), 1) >>> 2;
