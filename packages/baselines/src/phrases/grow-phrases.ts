import type { Documents, Sentence } from '../types.js';
import { interestingWords, type PhraseOptions } from './interesting-words.js';

/** A phrase in one sentence: its words from `from` up to `to`, and the bits that they save. */
export interface Occurrence {
  from: number;
  to: number;
  bits: number;
}

/** Makes a function that grows a sentence's phrases over interesting words, bridging one that is not. */
export function growPhrases(
  documents: Documents,
  options?: PhraseOptions,
): (sentence: Sentence) => Occurrence[] {
  const savings = new Map(interestingWords(documents, options).map(({ text, bits }) => [text, bits]));
  return ({ words }) => {
    const found: Occurrence[] = [];
    words.forEach(({ form }, at) => {
      const bits = savings.get(form);
      if (bits === undefined) return;
      const last = found.at(-1);
      if (!last || at - last.to > 1) found.push({ from: at, to: at + 1, bits });
      else Object.assign(last, { to: at + 1, bits: last.bits + bits });
    });
    return found;
  };
}
