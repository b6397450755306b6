import type { Span } from '../sentences/span.js';
import type { Word } from '../words/lexicon.js';
import type { Layout } from './layout.js';
import { resolveDate } from './resolve-date.js';
import { dateSpans } from './tagger.js';
import type { Candidate } from './types.js';

/** A sentence with none of these is spared the tagger. */
const englishCue =
  /\d(?:\d{3}|[-/:]\d| ?[apAP]\.?[mM]\b| o'clock)|\b(?:Jan|Feb|Mar(?:ch)?\b|Apr|May\b|Ju[nl][ey]?\b|Aug|Sep|Oct|Nov|Dec)|[a-z]day\b|[Tt]omorrow/;
const inFigures = /\b(?:\d{4}-\d\d-\d\d|\d\d?([-/.])\d\d?\1\d{4}|\d\d?:\d\d(?::\d\d)?|(?:19|20)\d\d)\b/g;

const spansInFigures = (text: string): Span[] =>
  Array.from(text.matchAll(inFigures), ({ index, 0: match }) => ({
    start: index,
    end: index + match.length,
  }));

const isLeadIn = ({ stop, form }: Word) => stop && form !== 'may';

/** wink also takes "sat" for a day, and Theresa May and June Carter for months. */
function isDate(layout: Layout, { words, from, to, text }: Candidate): boolean {
  if (/\d/.test(text) || words.some(({ role }) => role === 'day')) return true;
  const inName =
    (layout.words[from - 1]?.capitalized && !layout.words[from - 1]!.stop && layout.gap(from) === ' ') ||
    (layout.words[to]?.capitalized && layout.gap(to) === ' ');
  return !inName && from > 0 && words.some(({ capitalized }) => capitalized);
}

/** The dates and times of a sentence, in order. Outside English, only those in figures are found. */
export function findDates(layout: Layout, english: boolean, time: number | undefined): Candidate[] {
  const { text, words, starts } = layout;
  if (english && !englishCue.test(text)) return [];
  const context = { time, monthFirst: english, future: /\b(?:will|next|due|scheduled)\b/.test(text) };
  const dates: Candidate[] = [];
  let to = 0;
  for (const { start, end } of english ? dateSpans(text) : spansInFigures(text)) {
    // "By" and "on" are no part of a date.
    while (to < words.length && starts[to]! < end && (starts[to]! < start || isLeadIn(words[to]!))) to++;
    const from = to;
    while (to < words.length && starts[to]! < end) to++;
    if (from === to) continue;
    const date = layout.candidate('date', from, to);
    if (isDate(layout, date)) dates.push({ ...date, resolved: resolveDate(date.text, context) });
  }
  return dates;
}
