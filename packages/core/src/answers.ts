import type { Analysis, Sentence } from './analyze.js';

/** Makes a test of whether a sentence has a content word of the query, in any inflection. */
export function answers(query: string, { lexicon }: Analysis): (sentence: Sentence) => boolean {
  const asked = new Set(lexicon.lookUp(query));
  return ({ words }) => words.some(({ term, stop }) => !stop && asked.has(term));
}
