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

export const isDateName = (token: Token | undefined, { english }: Grammar): boolean =>
  (is(token, 'month') || is(token, 'weekday')) && (token!.word.capitalized || !english);

/** Makes one token of a day and its month, the same for "March 5", "5 March" and "the 5th of March". */
function joinDays(tokens: Token[], grammar: Grammar): Token[] {
  const dayAt = (index: number) => /^([12]?\d|3[01])(?:st|nd|rd|th|er)?$/.exec(tokens[index]?.key ?? '')?.[1];
  for (let index = 0; index < tokens.length; index++) {
    const month = tokens[index]!;
    if (month.cues[0] !== 'month' || !isDateName(month, grammar) || month.key.length < 3) continue;
    const before = index - (/^(?:of|de)$/.test(tokens[index - 1]?.key ?? '') ? 2 : 1);
    const counts = /[^s]s$|^people$/.test(tokens[index + 2]?.key ?? '') && !tokens[index + 2]!.word.stop;
    const follows = grammar.english && dayAt(index + 1) && !tokens[index + 1]!.mark && !counts;
    const day = follows ? dayAt(index + 1) : !month.mark && dayAt(before);
    if (!day) continue;
    const from = follows ? index : before - (tokens[before - 1]?.key === 'the' ? 1 : 0);
    const to = follows ? index + 1 : index;
    const { mark, and } = tokens[from]!;
    const [start, end] = [tokens[follows ? index : before]!.start, tokens[to]!.end];
    tokens.splice(from, to - from + 1, { ...month, key: `${month.key} ${day}`, start, end, mark, and });
    index = from;
  }
  return tokens;
}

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
    if (gap === ', ') mark = ',';
    if (hyphen || gap === ', ' || gap === '.' || gap === '') return;
    // The minus of "-$5", "–5" and "AA-" is no hyphen.
    const signed = /\s[-–−]$/.test(gap) && /^[\d$€£]/.test(word.form);
    if (signed || (/^[-–−][\s.,]/.test(gap) && /^[A-D]{1,3}$/.test(words[index - 1]?.text ?? '')))
      add('-', word, endOf(index - 1), endOf(index - 1), ['hedge']);
    and ||= gap.includes('&');
    if (!signed) mark = clauseMark.exec(gap)?.[0] ?? mark;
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
      (isNumber(word, grammar) || isNumber(words[index + 1] ?? word, grammar) || form === 'half') &&
      readFigure(words, index, joined, grammar);
    if (figure) {
      index = figure.next - 1;
      add(figure.digits + figure.unit, word, start, endOf(index), none, figure);
    } else if (word.stem === 'not' && form !== 'not' && word.role === 'negation') {
      const verb = contracted.get(form) ?? form.slice(0, -3);
      add(verb, word, start, start, grammar.cues.get(verb));
      add('not', word, start, endOf(index));
    } else if (cues?.[0] === 'and') and = true;
    else if (cues?.[0] === 'but' && mark) [and, mark] = [true, 'but'];
    // "5 mW" is not "5 MW".
    else if (tokens.at(-1)?.figure && /^(?:m[A-Z]|[kKMGT]b)[a-z]{0,2}$/.test(word.text))
      add(word.text, word, start, endOf(index));
    else if (cues?.[0] === 'powerless' && !/^(?:without|lost)$/.test(tokens.at(-1)?.key ?? ''))
      add(form, word, start, endOf(index));
    else if (form === 'may')
      add(
        form,
        word,
        start,
        endOf(index),
        word.capitalized && (index > 0 || words[1]?.role === 'number') ? ['month'] : ['modal', 'hedge'],
      );
    else if (form !== 'that' || !is(tokens.at(-1), 'saying')) add(form, word, start, endOf(index), cues);
  }
  if (words.length > 0) readGap(words.length, words.at(-1)!);
  return joinDays(tokens, grammar);
}
