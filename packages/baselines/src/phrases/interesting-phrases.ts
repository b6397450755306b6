import type { Documents } from '../types.js';
import { growPhrases } from './grow-phrases.js';
import type { PhraseOptions } from './interesting-words.js';

export interface Phrase {
  /** As first written. */
  text: string;
  /** Its length in words. */
  words: number;
  /** How often it occurs, other than inside a longer phrase. */
  count: number;
  /** What its interesting words save against the background, over all those occurrences. */
  bits: number;
}

/** The phrases of the documents, those that save the most bits first. */
export function interestingPhrases(documents: Documents, options?: PhraseOptions): Phrase[] {
  const phrasesOf = growPhrases(documents, options);
  const phrases = new Map<string, Phrase>();
  for (const sentence of documents.flat()) {
    const { text, words } = sentence;
    let end = 0;
    const ends = words.map((word) => {
      end = text.indexOf(word.text, end) + word.text.length;
      return end;
    });
    for (const { from, to, bits } of phrasesOf(sentence)) {
      const key = words
        .slice(from, to)
        .map(({ form }) => form)
        .join(' ');
      const written = text.slice(ends[from]! - words[from]!.text.length, ends[to - 1]);
      const phrase = phrases.get(key) ?? { text: written, words: to - from, count: 0, bits: 0 };
      phrase.count++;
      phrase.bits += bits;
      phrases.set(key, phrase);
    }
  }
  for (const phrase of phrases.values()) phrase.bits = Math.round(100 * phrase.bits) / 100;
  return [...phrases.values()].sort((a, b) => b.bits - a.bits);
}
