import { clauseAround } from './clauses.js';
import { boundStart, countedBy, outcomeOf, plannedBy, type Subject } from './counts.js';
import type { Grammar } from './cues.js';
import { type FigureKind, isDateName, isWhole, kindOf } from './figure-kinds.js';
import { is, type Token } from './tokens.js';

/** A figure or a date, and what its sentence says of it. */
export interface Claim {
  /** As written. */
  text: string;
  /** The same for every spelling. */
  key: string;
  kind: FigureKind;
  value: number;
  /** The place value of its last significant digit: 100 for 2,400. */
  step: number;
  bound: 'vague' | 'floor' | undefined;
  /** Whether later reports can replace it, as they do a death toll and not a month's sales. */
  running: boolean;
  /** Whether it says that it sums all up to now, so that a later day gives no separate event. */
  cumulative: boolean;
  /** Absent if it can be compared only within the same wording. */
  subject: Subject | undefined;
}

/** A month or a year, as against a day. */
export const isPeriod = ({ kind, key }: Claim): boolean =>
  kind === 'date' && !/\b(?:\d\d?|mon|tue|wed|thu|fri|sat|sun)\b/.test(key);

/** Tables and lists of figures hold no claim that words could identify. */
const mostClaims = 12;

function stepOf(value: number): number {
  const [digits, exponent] = Math.abs(value).toExponential().replace('.', '').split('e');
  return 10 ** (Number(exponent) - digits!.length + 1);
}

/** "Sept." is "September", and "5th" is "5". */
const dateKey = ({ key, figure }: Token, { english }: Grammar) =>
  figure ? key.replace(/(?:st|nd|rd|th)$/, '') : key.slice(0, english ? 3 : undefined);

/** The figures and dates of a sentence, in order. */
export function readClaims(text: string, tokens: Token[], grammar: Grammar): Claim[] {
  const places: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const noOne = tokens[index]!.word.form === 'one' && tokens[index - 1]?.key === 'no';
    if ((tokens[index]!.figure && !noOne) || isDateName(tokens[index], grammar)) places.push(index);
  }
  if (places.length > mostClaims) return [];

  const claims: Claim[] = [];
  let previous = { start: 0, index: -2 };
  for (const index of places) {
    const token = tokens[index]!;
    const kind = kindOf(tokens, index, grammar);
    const last = claims.at(-1);
    // "Monday, May 5" is one date.
    if (kind === 'date' && last?.kind === 'date' && previous.index === index - 1 && !token.and) {
      last.text = text.slice(previous.start, token.end);
      last.key = [...last.key.split(' '), dateKey(token, grammar)].sort().join(' ');
      previous.index = index;
      continue;
    }
    previous = { start: token.start, index };

    const [from, to] = clauseAround(tokens, index);
    const clause = tokens.slice(from, to);
    const bounds = tokens.slice(boundStart(tokens, index), index);
    let subject: Subject | undefined;
    if (grammar.english && kind === 'date' && !tokens[index]!.hyphen)
      subject = plannedBy(tokens.slice(from, index));
    if (grammar.english && kind === 'count' && isWhole(tokens, index, clause))
      subject = countedBy(tokens, index);
    const summed = subject?.total || clause.some((word) => is(word, 'running'));
    const tallied = grammar.english ? subject?.outcome : clause.some(outcomeOf);
    const periodic = clause.some((word) => is(word, 'period') || (!summed && is(word, 'daytime')));
    const running =
      kind === 'count' &&
      Boolean(summed || tallied) &&
      !periodic &&
      (!grammar.english || subject !== undefined);
    claims.push({
      text: text.slice(token.start, token.end),
      key: kind === 'date' ? dateKey(token, grammar) : token.key,
      kind,
      value: token.figure?.value ?? Number.NaN,
      step: kind === 'count' ? stepOf(token.figure!.value) : Number.NaN,
      bound: (['floor', 'vague'] as const).find((cue) => bounds.some((word) => is(word, cue))),
      running,
      cumulative: running && (summed || clause.some(({ key }) => key === 'has' || key === 'have')),
      subject,
    });
  }
  return claims;
}
