import { fill } from '../draft.js';
import type { Baseline } from '../types.js';
import { growPhrases } from './grow-phrases.js';
import type { PhraseOptions } from './interesting-words.js';

/**
 * Sentences by the length of their longest interesting phrase, with no penalty for overlap (Baldwin and
 * Ross, 2001). Ties go to the sentence that stands earlier in its document.
 */
export const phrases: Baseline<PhraseOptions> = (documents, budget, options) => {
  const phrasesOf = growPhrases(documents, options);
  const ranked = documents
    .flat()
    .map((sentence) => ({
      sentence,
      longest: phrasesOf(sentence).reduce((longest, { from, to }) => Math.max(longest, to - from), 0),
    }))
    .sort((a, b) => b.longest - a.longest || a.sentence.position - b.sentence.position);
  return fill(
    ranked.map(({ sentence }) => sentence),
    budget,
  );
};
