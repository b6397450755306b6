import type { Background } from './background.js';

/** With fewer documents, their counts tell too little: every word of a lone document would cost nothing. */
const FEWEST_DOCUMENTS = 20;

/**
 * K(w) = −log₂ P(w) (Long et al., 2009, equation 11), from document counts where the background has
 * enough, and else from token counts. An unseen word costs one bit more than the rarest seen one.
 * Words with the same `stem` pool their counts, and are then looked up by it.
 */
export function codeLengths(
  background: Background,
  stem: (word: string) => string = (word) => word,
): (word: string) => number {
  const unit = background.documents >= FEWEST_DOCUMENTS ? 'documents' : 'tokens';
  const total = background[unit];
  const counts = new Map<string, number>();
  let rarest = total;
  for (const [word, { [unit]: count }] of background.words) {
    const key = stem(word);
    counts.set(key, Math.min(total, (counts.get(key) ?? 0) + count));
    rarest = Math.min(rarest, count);
  }
  return (word) => Math.log2(total / (counts.get(word) ?? rarest / 2));
}

/**
 * K(w) with no background, by Zipf's law of abbreviation: in every language, frequent words are short.
 * A character of a syllabic or logographic script counts as three letters.
 */
export function lengthPrior(word: string): number {
  const letters = word.length + 2 * (word.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
  return Math.min(16, 4 + 1.5 * letters);
}
