import type { Sentence } from '../analyze.js';

/** In words. Any cluster of news articles leaves far more. */
const LITTLE = 100;

export interface PhiTest {
  /** Whether D_max to every known sentence exceeds `bits`, which is at most φ. */
  isFar(sentence: Sentence, bits: number): boolean;
  /** K of the sentence. */
  bitsOf(sentence: Sentence): number;
}

/**
 * The sentences that pass a φ filter. By D_max any two short sentences are close, so a φ tuned on news
 * would find nothing new in a few short notes. Unless the user has `chosen` φ, a filter that leaves little
 * is run again with φ at no more than half of each sentence's own bits.
 */
export function applyPhi(
  sentences: readonly Sentence[],
  phi: number,
  chosen: boolean,
  { isFar, bitsOf }: PhiTest,
): Sentence[] {
  const fresh = sentences.filter((sentence) => isFar(sentence, phi));
  if (chosen || fresh.reduce((sum, { length }) => sum + length, 0) >= LITTLE) return fresh;
  return sentences.filter((sentence) => isFar(sentence, Math.min(phi, bitsOf(sentence) / 2)));
}
