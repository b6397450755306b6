import type { Word } from '../words/lexicon.js';
import type { Cue, Grammar } from './cues.js';
import { type Figure, isNumber, readFigure } from './figures.js';

/** A sentence, and the words that a lexicon read in it. */
export interface Wording {
  text: string;
  words: readonly Word[];
}

/** A word, a whole figure or a symbol. */
export interface Token {
  /** The same for two spellings of one thing, and for nothing else: no stem, since "closes" is not "closed". */
  key: string;
  /** Its first word. A symbol has the word beside it. */
  word: Word;
  start: number;
  end: number;
  /** The punctuation before it that parts clauses, or nothing. */
  mark: string;
  /** Whether "and" comes before it. That is no token, since it stays behind when clauses change places. */
  and: boolean;
  hyphen: boolean;
  negation: boolean;
  verb: boolean;
  cues: readonly Cue[];
  figure: Figure | undefined;
}

const none: readonly Cue[] = [];
const clauseMark = /[,;:()[\]—–_，；：、（）،]|--| - /;
const symbols = /(?![`´^])[\p{S}#?？]/gu;
const contracted = new Map(
  Object.entries({ "won't": 'will', "can't": 'can', cannot: 'can', "shan't": 'shall' }),
);

export const is = (token: Token | undefined, cue: Cue): boolean => token?.cues.includes(cue) ?? false;

/** A sentence as it is compared: with figures, contractions and punctuation made uniform. */
export function readTokens({ text, words }: Wording, grammar: Grammar): Token[] {
  const starts: number[] = [];
  const endOf = (index: number) => (index < 0 ? 0 : starts[index]! + words[index]!.text.length);
  for (let index = 0; index < words.length; index++)
    starts.push(text.indexOf(words[index]!.text, endOf(index - 1)));
  const gapBefore = (index: number) => text.slice(endOf(index - 1), starts[index]);
  const joined = (index: number) => /^[ -]?$/.test(gapBefore(index));

  const tokens: Token[] = [];
  let mark = '';
  let and = false;
  let hyphen = false;
  const add = (key: string, word: Word, start: number, end: number, cues = none, figure?: Figure) => {
    const negation = word.role === 'negation' && (key === 'not' || key === word.form);
    const verb =
      grammar.english &&
      !word.capitalized &&
      (cues[0] === 'auxiliary' || cues[0] === 'modal' || key.endsWith('ed') || grammar.plainVerbs.has(key));
    tokens.push({ key, word, start, end, mark, and, hyphen, negation, verb, cues, figure });
    mark = '';
    and = hyphen = false;
  };
  const readGap = (index: number, word: Word) => {
    if (starts[index] === endOf(index - 1) + 1 && text[endOf(index - 1)] === ' ') return;
    const gap = gapBefore(index);
    hyphen = gap === '-';
    and ||= gap.includes('&');
    mark = clauseMark.exec(gap)?.[0] ?? mark;
    if (gap === ', ' || gap === '.') return;
    // A question asserts nothing, and "✅" is not "❌".
    for (const symbol of gap.match(symbols) ?? [])
      add(symbol, word, endOf(index - 1), endOf(index - 1), ['hedge']);
  };

  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const { form } = word;
    const start = starts[index]!;
    readGap(index, word);
    const cues = grammar.cues.get(form);
    const figure =
      (isNumber(word, grammar) || isNumber(words[index + 1] ?? word, grammar)) &&
      readFigure(words, index, joined, grammar);
    if (figure) {
      index = figure.next - 1;
      add(figure.digits + figure.unit, word, start, endOf(index), none, figure);
    } else if (word.stem === 'not' && form !== 'not' && word.role === 'negation') {
      const verb = contracted.get(form) ?? form.slice(0, -3);
      add(verb, word, start, start, grammar.cues.get(verb));
      add('not', word, start, endOf(index));
    } else if (cues?.[0] === 'and') and = true;
    else if (form === 'may')
      add(form, word, start, endOf(index), word.capitalized && index > 0 ? ['month'] : ['modal', 'hedge']);
    else if (form !== 'that' || !is(tokens.at(-1), 'saying')) add(form, word, start, endOf(index), cues);
  }
  if (words.length > 0) readGap(words.length, words.at(-1)!);
  return tokens;
}
