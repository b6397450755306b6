import { boundStart } from './counts.js';
import type { Grammar } from './cues.js';
import { is, isDateName, type Token } from './tokens.js';

/** A `label` names a thing, as in "Flight 111". */
export type FigureKind = 'count' | 'date' | 'label';

const year = /^(?:1[6-9]|20)\d\d$/;
const notWhole = new Set(['from', 'between', 'by', 'the', 'several', 'few']);
const elsewhere = new Set(['earlier', 'previously']);

export const isTime = (key: string): boolean => /:|[ap]\.m\.$/.test(key);

/** The kind of a figure, or of the name of a day or a month. */
export function kindOf(tokens: Token[], index: number, grammar: Grammar): FigureKind {
  const { figure, key, mark, and, hyphen, word } = tokens[index]!;
  const before = mark || and ? undefined : tokens[index - 1];
  const after = tokens[index + 1];
  if (!figure || isTime(key)) return 'date';
  if (figure.unit) return 'count';

  const isMonth = (token: Token | undefined) => is(token, 'month') && isDateName(token, grammar);
  const counts =
    grammar.english &&
    after &&
    !after.mark &&
    !after.word.stop &&
    after.word.role !== 'reporting' &&
    /s$|^people$/.test(after.key);
  const inIsoDate = hyphen && [before, tokens[index - 2]].some((token) => year.test(token?.key ?? ''));
  if (inIsoDate || (!counts && (year.test(word.form) || isMonth(before) || isMonth(after)))) return 'date';
  const named = grammar.english && before?.word.capitalized && !before.word.stop && before.cues.length === 0;
  const labelled = before?.key === '#' || (is(before, 'label') && (!counts || key.includes('.')));
  const score = hyphen ? before?.figure : after?.hyphen && after.figure;
  return ((named || labelled) && !score) || Number.isNaN(figure.value) ? 'label' : 'count';
}

/** Whether an English count is given as a present fact and as a whole: no forecast, age, range, share or addition. */
export function isWhole(tokens: Token[], index: number, clause: Token[]): boolean {
  const { hyphen, mark, figure } = tokens[index]!;
  const start = boundStart(tokens, index);
  const [before, after] = [tokens[start - 1], tokens[index + 1]];
  const range =
    after?.key === 'to' ||
    (before?.key === 'to' && tokens[start - 2]?.figure && tokens[start - 3]?.key !== 'from');
  const share =
    (after?.key === 'of' && !figure!.unit) ||
    (before?.key === 'of' && (tokens[start - 2]?.figure || tokens[start - 2]?.word.stop !== false)) ||
    /^(?:every|his|her|their|its)$/.test(before?.key ?? '') ||
    is(before, 'part') ||
    (is(after, 'part') && after!.key !== 'others');
  if (range || share || hyphen || after?.hyphen || mark === '(' || notWhole.has(before?.key ?? ''))
    return false;

  const withdrawn = tokens.some(({ mark }, at) => at > index && mark === 'but' && is(tokens[at], 'revised'));
  // "Last week" and "in that quake" look back to another event.
  const looksBack = (token: Token, at: number) =>
    elsewhere.has(token.key) ||
    (token.key === 'that' && (at === 0 || is(clause[at - 1], 'place')) && !clause[at + 1]?.verb);
  // A flood that "claimed 12 lives" casts no doubt.
  const doubted = (token: Token) =>
    is(token, 'hedge') && !/^(?:claim|expect|only$|condition)/.test(token.key);
  return !(
    withdrawn ||
    tokens.some(
      ({ key }, at) => key === 'ago' || key === 'here' || (at === 0 && /^(?:last|if|unless)$/.test(key)),
    ) ||
    clause.some(looksBack) ||
    clause.some(doubted)
  );
}
