import { fill } from './draft.js';
import type { Baseline } from './types.js';

export interface RandomOptions {
  /** An integer from 0 to 2³² − 1. The same seed gives the same summary. Default 1. */
  seed?: number;
}

/** MurmurHash3's finalizer, a bijection on 32 bits. */
function scramble(value: number): number {
  const a = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}

/** Sentences in a seeded random order. */
export const random: Baseline<RandomOptions> = (documents, budget, { seed = 1 } = {}) => {
  if (typeof seed !== 'number' || seed !== seed >>> 0) {
    throw new RangeError(`seed must be an integer from 0 to ${2 ** 32 - 1}; got ${seed}`);
  }
  const shuffled = documents
    .flat()
    .map((sentence, index) => ({
      sentence,
      lot: scramble(scramble(seed) + Math.imul(index + 1, 0x9e3779b9)),
    }))
    .sort((a, b) => a.lot - b.lot);
  return fill(
    shuffled.map(({ sentence }) => sentence),
    budget,
  );
};
