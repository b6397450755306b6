import { clauseAround } from './clauses.js';
import { boundStart, countedBy, outcomeOf, plannedBy, type Subject, tollOf } from './counts.js';
import type { Grammar } from './cues.js';
import { type FigureKind, isTime, isWhole, kindOf } from './figure-kinds.js';
import { is, isDateName, type Token } from './tokens.js';

/** A figure or a date, and what its sentence says of it. */
export interface Claim {
  /** As written. */
  text: string;
  /** The same for every spelling. A date's has a word for each part, with `@` before a weekday. */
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
  /** Whether it is put as how things now stand, so that the same words with a later value replace it. */
  standing: boolean;
  /** The stem of the period that it is for, or nothing. */
  per: string;
  /** Absent if it can be compared only within the same wording. */
  subject: Subject | undefined;
}

/** A month or a year, as against a day or a time. */
export const isPeriod = ({ kind, key }: Claim): boolean =>
  kind === 'date' && !/\b\d\d?\b|@/.test(key) && !isTime(key);

/** Tables and lists of figures hold no claim that words could identify. */
const mostClaims = 12;

function stepOf(value: number): number {
  if (Number.isInteger(value) && value % 10 !== 0) return 1;
  const [digits, exponent] = Math.abs(value).toExponential().replace('.', '').split('e');
  return 10 ** (Number(exponent) - digits!.length + 1);
}

const dateKey = (token: Token) => (is(token, 'weekday') ? `@${token.key}` : token.key);

/** "Has raised", "are closed" and "the recall covers" tell of a state; "this release" or "he" is another each time. */
const isPresent = (clause: Token[], before: Token | undefined) =>
  (clause.some(({ key }) => /^(?:has|have|is|are|costs)$/.test(key)) ||
    (clause[0]!.key === 'the' && /[^s]s$/.test(before?.key ?? '') && !clause.some(({ verb }) => verb))) &&
  !clause.some(({ key }) => /^(?:this|these|new|another|he|she|it|they)$/.test(key));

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
      // "3月" is one part.
      last.key += `${!token.figure && token.key.length === 1 ? '' : ' '}${dateKey(token)}`;
      previous.index = index;
      continue;
    }
    previous = { start: token.start, index };

    const [from, to] = clauseAround(tokens, index);
    const clause = tokens.slice(from, to);
    const bounds = tokens.slice(boundStart(tokens, index), index);
    let subject: Subject | undefined;
    if (!grammar.english) subject = kind === 'count' ? tollOf(clause, index - from) : undefined;
    else if (kind === 'date' && !token.hyphen) subject = plannedBy(tokens.slice(from, index));
    else if (kind === 'count' && isWhole(tokens, index, clause)) subject = countedBy(tokens, index);
    if (subject?.outcome && clause.some(({ key }) => key.startsWith('expect'))) subject = undefined;
    const summed = subject?.total || clause.some((word) => is(word, 'running'));
    const period = clause.findLast((word) => is(word, 'period') || (!summed && is(word, 'daytime')));
    const whole = kind === 'count' && (!grammar.english || subject !== undefined);
    const tallied = grammar.english ? subject?.outcome : clause.some(outcomeOf);
    const running = whole && Boolean(summed || tallied) && !period;
    claims.push({
      text: text.slice(token.start, token.end),
      key: kind === 'date' ? dateKey(token) : token.key,
      kind,
      value: token.figure?.value ?? Number.NaN,
      step: kind === 'count' ? stepOf(token.figure!.value) : Number.NaN,
      bound: (['floor', 'vague'] as const).find((cue) => bounds.some((word) => is(word, cue))),
      running,
      cumulative: running && (summed || clause.some(({ key }) => key === 'has' || key === 'have')),
      standing:
        whole &&
        isPresent(clause, tokens[index - bounds.length - 1]) &&
        (!period || token.figure!.unit !== ''),
      per: period?.word.stem ?? '',
      subject,
    });
  }
  return claims;
}
