import { english, type Language, Lexicon, splitSentences } from '@infodist/elements';
import type { Sentence } from './types.js';

/** Texts as the baselines take them. */
export function readSentences(texts: readonly string[], language: Language = english): Sentence[][] {
  const lexicon = new Lexicon(language);
  return texts.map((document) =>
    splitSentences(document).map(({ text }, position) => ({ text, words: lexicon.read(text), position })),
  );
}
