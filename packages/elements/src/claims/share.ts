import type { Language } from '../languages/language.js';
import type { Word } from '../words/lexicon.js';
import { type Cue, type Grammar, outcomes } from './cues.js';
import { isNumber, isUnit } from './figures.js';
import { hashOf } from './hash.js';
import { respell } from './respell.js';

/** What one word adds to a statement. It depends on the spelling alone, so the `term` of its word means nothing. */
export interface Share {
  word: Word;
  hash: number;
  framed: boolean;
  content: boolean;
  number: boolean;
  date: boolean;
  planned: boolean;
  tallying: boolean;
}

const unframed = new Set<Cue>(['and', 'article', 'auxiliary', 'vague', 'floor']);
const tallying = new Set<Cue>([...outcomes, 'running']);

/** One share for each of the words that a spelling stands for. */
export function sharesOf(spelling: Word, grammar: Grammar, language: Language): Share[] {
  return respell(spelling, grammar, language).map((word) => {
    const cues: readonly Cue[] = grammar.cues.get(word.form) ?? [];
    const date =
      (cues.includes('month') || cues.includes('weekday')) && (word.capitalized || !grammar.english);
    const number = isNumber(word, grammar);
    const plain = grammar.plainVerbs.get(word.form);
    // Japanese inflects in kana, which the segmenter cuts differently around a negation.
    const variable =
      number ||
      grammar.numerals(word.form) ||
      isUnit(word) ||
      word.role === 'negation' ||
      /^[ぁ-ゖ]+$/.test(word.form);
    return {
      word,
      hash: hashOf(plain ? language.stem(plain) : word.stem),
      framed: !(variable || date || word.form === 'at' || cues.some((cue) => unframed.has(cue))),
      content: !(variable || word.stop || cues.includes('and')),
      number,
      date,
      planned: cues.includes('planned') || word.form === 'is',
      tallying: word.form === 'number' || cues.some((cue) => tallying.has(cue)),
    };
  });
}
