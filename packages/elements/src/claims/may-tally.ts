import type { Language } from '../languages/language.js';
import type { Word } from '../words/lexicon.js';
import { type Cue, grammarOf, outcomes } from './cues.js';
import { isNumber } from './figures.js';

const tallying = new Set<Cue>([...outcomes, 'running']);

/** A quick test that every sentence with a running count passes, and few others do. */
export function mayTally(words: readonly Word[], language: Language): boolean {
  const grammar = grammarOf(language.tag);
  return (
    words.some((word) => isNumber(word, grammar)) &&
    words.some(({ form }) => form === 'number' || grammar.cues.get(form)?.some((cue) => tallying.has(cue)))
  );
}
