import type { Language } from '../languages/language.js';
import type { Word } from '../words/lexicon.js';
import type { Grammar } from './cues.js';

const withUnit = /^([-−]?\d[\d.,:]*)(?!(?:st|nd|rd|th|s)$)([a-z]{1,4})$/i;
/** The segmenter may leave a Chinese or Japanese numeral joined to its counter. */
const withCounter = /^([零一二两三四五六七八九十百千万亿億]+)([人名个件例起棟栋户戸所座月日年岁歳元円])$/;

/** The words that stand for one in a comparison: "5" and "mg" for "5mg", "3rd" for "third". */
export function respell(word: Word, grammar: Grammar, language: Language): Word[] {
  const wordOf = (text: string, form: string): Word => ({
    text,
    form,
    stem: language.stem(form),
    term: word.term,
    stop: language.isStopWord(form),
    capitalized: word.capitalized,
    role: /^[-−]?\d/.test(text) ? 'number' : language.role(form),
  });
  const spelling = grammar.spellings.get(word.form);
  if (spelling) return [wordOf(word.text, spelling)];
  const parts = (word.role === 'number' ? withUnit : withCounter).exec(word.text);
  return parts?.slice(1).map((part) => wordOf(part, part.toLowerCase())) ?? [word];
}
