import { isContent } from './clauses.js';
import { outcomes } from './cues.js';
import { is, type Token } from './tokens.js';

/** What a figure or a date is of, as far as English word order shows it. */
export interface Subject {
  /** An outcome such as `dead`; or else the stem of what is counted or planned. */
  what: string;
  /** The stem of who has the outcome, or nothing for "people". */
  who: string;
  outcome: boolean;
  /** Whether it is put as the whole count: "the death toll rose to 14". */
  total: boolean;
  /** The stem of the content word before the figure: "gust" in "gusts of up to 160 kph". */
  governor?: string | undefined;
  /** Whether it is said to have moved. */
  moved?: boolean;
  /** The stems of what a date is for, the noun first. */
  planned?: string[];
}

export const outcomeOf = (token: Token | undefined) =>
  token?.cues.length ? outcomes.find((outcome) => is(token, outcome)) : undefined;

const isBound = (token: Token | undefined) =>
  is(token, 'vague') || is(token, 'floor') || token?.key === 'least';

/** The index of the first of the words, such as "at least", that qualify the figure at `index`. */
export function boundStart(tokens: Token[], index: number): number {
  let start = index;
  const keyAt = (offset: number) => tokens[start + offset]?.key;
  while (
    isBound(tokens[start - 1]) ||
    (keyAt(-1) === 'at' && keyAt(0) === 'least') ||
    (keyAt(-2) === 'up' && keyAt(-1) === 'to') ||
    (keyAt(-2) === 'many' && keyAt(-1) === 'as')
  )
    start--;
  return start;
}

/** The nouns, with their adjectives, that follow a figure. */
function nounsAfter(tokens: Token[], index: number): Token[] {
  const nouns: Token[] = [];
  for (const token of tokens.slice(index + 1, index + 5)) {
    if (token.mark || token.and || token.figure || token.verb || token.word.stop || token.negation) break;
    if (is(token, 'weekday') || is(token, 'preposition')) break;
    nouns.push(token);
    if (/[^s]s$|^people$|men$|^children$/.test(token.key)) break;
  }
  return nouns;
}

/** In "12 people have so far been confirmed dead", the last word. */
function outcomeAfter(tokens: Token[], from: number) {
  for (const token of tokens.slice(from, from + 7)) {
    if (token.mark || token.and || token.figure || /^(?:which|that|when|after|to|for|in|by)$/.test(token.key))
      break;
    if (outcomeOf(token)) return outcomeOf(token);
  }
  return undefined;
}

/** In "the death toll rose to 14" or "the number of arrests reached 14", the noun that says what rose. */
function tallyBefore(tokens: Token[], start: number): Token | undefined {
  const link = tokens[start - 1];
  if (!link || !(/^(?:to|at)$/.test(link.key) || link.verb || tokens[start]!.verb)) return undefined;
  let revised = false;
  for (let index = start - 1; index >= Math.max(0, start - 16); index--) {
    const { key, figure } = tokens[index]!;
    revised ||= is(tokens[index], 'revised');
    if (figure && !revised && tokens[index - 1]?.key !== 'from' && !is(tokens[index - 1], 'month'))
      return undefined;
    if (key === 'toll') return outcomeOf(tokens[index - 1]) ? tokens[index - 1] : tokens[index];
    if (key === 'number' && tokens[index + 1]?.key === 'of') {
      const named = tokens.slice(index + 2, Math.min(start, index + 6));
      return named.find(outcomeOf) ?? named.find(({ word }) => !word.stop);
    }
  }
  return undefined;
}

/** What the figure at `index` counts. */
export function countedBy(tokens: Token[], index: number): Subject | undefined {
  const { unit } = tokens[index]!.figure!;
  const start = boundStart(tokens, index);
  const nouns = nounsAfter(tokens, index);
  const tally = tallyBefore(tokens, start);
  // In "the number of infected birds rose to 32", who comes before the figure.
  const named =
    nouns.length === 0 && tally && tally.key.endsWith('ed')
      ? nounsAfter(tokens, tokens.indexOf(tally))
      : nouns;
  const head = named.findLast((noun) => !outcomeOf(noun));
  // "Members of parliament" are not "members of the party".
  const end = index + nouns.length + 1;
  const whose = tokens[end]?.key === 'of' ? tokens.slice(end, end + 3).find(isContent) : undefined;
  const who = head && !is(head, 'people') ? head.word.stem + (whose?.word.stem ?? '') : '';
  const governor = tokens.slice(Math.max(0, start - 3), start).findLast(isContent)?.word.stem;
  const moved =
    tokens.slice(0, start).some(({ word }, at) => word.form === 'now' && (at === 0 || !word.capitalized)) ||
    (tokens[start - 1]?.key === 'to' && tokens.slice(0, start).some((token) => is(token, 'valuing')));
  const measure = { who: '', outcome: false, total: false, governor, moved };
  if (unit) return { ...measure, what: unit };
  // A span of time, like a bare figure, says nothing of what it measures.
  if (is(head, 'period') || is(head, 'daytime') || is(head, 'duration'))
    return { ...measure, what: `#${head!.word.stem}`, governor: undefined };

  const verb =
    tokens[start]!.mark || tokens[start]!.and
      ? undefined
      : tokens[start - (tokens[start - 1]?.key === 'of' ? 2 : 1)];
  const outcome =
    outcomeOf(verb) ??
    outcomeOf(nouns.find(outcomeOf)) ??
    outcomeOf(tally) ??
    outcomeAfter(tokens, index + 1);
  const total = tally !== undefined;
  if (outcome) return { what: outcome, who, outcome: true, total };
  const what = (tally ?? head)?.word.stem;
  if (what) return { ...measure, what, total: total && !is(tally, 'people') };
  const { mark, word } = tokens[index]!;
  return mark || !/\d/.test(word.form) ? undefined : { ...measure, what: '#', governor: undefined };
}

/** The toll that a figure gives in any word order: that of the only outcome in its clause, if it is the only figure. */
export function tollOf(clause: Token[], index: number): Subject | undefined {
  let [start, end] = [index, index + 1];
  while (start > 0 && !clause[start]!.and) start--;
  while (end < clause.length && !clause[end]!.and) end++;
  const words = clause.slice(start, end);
  const named = words.flatMap((token) => outcomeOf(token) ?? []);
  if (new Set(named).size !== 1 || words.some((token) => is(token, 'part') || token.cues.join() === 'hedge'))
    return undefined;
  if (words.some((token, at) => token.figure && start + at !== index && !is(words[at + 1], 'month')))
    return undefined;
  const next = words[index - start + 1];
  const who = next && isContent(next) && next.cues.length === 0 ? next.word.stem : '';
  return { what: named[0]!, who, outcome: true, total: words.some((token) => is(token, 'running')) };
}

/** What is planned for the date that ends a clause: "trial" in "the trial was postponed to June 2". */
export function plannedBy(clause: Token[]): Subject | undefined {
  const last = clause.at(-1);
  const linked = /^(?:on|for|to|until|at|in)$/.test(last?.key ?? '') || last?.verb;
  if (!linked || !clause.some((token) => is(token, 'planned') || token.key === 'is')) return undefined;
  const end = clause.findIndex(
    (token, index) =>
      token.verb ||
      (index > 0 && (/^(?:of|opens|starts|begins|ships)$/.test(token.key) || is(token, 'preposition'))),
  );
  const planned = clause
    .slice(0, Math.max(0, end))
    .filter(isContent)
    .map(({ word }) => word.stem)
    .reverse();
  const moved = clause.some((token) => is(token, 'moved')) && last!.key !== 'on';
  return planned.length > 0 || moved
    ? { what: 'when', who: '', outcome: false, total: false, moved, planned }
    : undefined;
}
