import type { Change, Quote, Reason, Summary } from '../types.js';

/** A quote with the number of its source. */
export type Cited = Quote & { source: number };

/** What every rendering of a summary says, before any markup or escaping. */
export interface Outline {
  sentences: (Cited & { why?: string })[];
  changes: { label: string; from: string; to: string; before: Cited; after: Cited }[];
  /** How many changes were left out, so that they do not swamp the summary. */
  moreChanges?: string;
  /** Numbered from 1 in the order that they are first cited. A `url` is http or https. */
  sources: (Summary['sources'][number] & { number: number })[];
  /** That the query found nothing; and that nothing is new, or how much is and how much of it did not fit. */
  note?: string;
}

/** A summary of more sentences than this shows a change for each. */
const MOST_CHANGES = 10;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function labelOf({ from, to }: Change): string {
  if (from && to) return `${from} → ${to}`;
  return from ? `“${from}” dropped` : `“${to}” added`;
}

const whyOf = ({ elements, sources }: Reason) =>
  [counted(sources, 'independent source'), elements.map(({ text }) => text).join(', ')]
    .filter(Boolean)
    .join(' · ');

function newsOf({ status, coverage }: Summary): string | undefined {
  if (status === 'nothing-new') return 'Nothing new.';
  if (!coverage) return undefined;
  const rest = coverage.omitted > 0 ? `${coverage.omitted} of those did not fit` : 'all are shown';
  return `${coverage.new} of ${counted(coverage.total, 'word')} are new; ${rest}.`;
}

function noteOf(summary: Summary): string | undefined {
  const notes = [summary.unanswered && 'No sentence here has a word of the query.', newsOf(summary)];
  return notes.filter(Boolean).join(' ') || undefined;
}

/** Changes to the summary's own sentences come first. */
function changesToShow({ sentences, changes = [] }: Summary): Change[] {
  const texts = new Set(sentences.map(({ text }) => text));
  const rank = ({ after }: Change) => (texts.has(after.text) ? 0 : 1);
  return changes.toSorted((a, b) => rank(a) - rank(b)).slice(0, Math.max(MOST_CHANGES, sentences.length));
}

export function outline(summary: Summary): Outline {
  const numbers = new Map<string, number>();
  const cite = ({ text, document, start, end }: Quote): Cited => {
    if (!numbers.has(document)) numbers.set(document, numbers.size + 1);
    return { text, document, start, end, source: numbers.get(document)! };
  };
  const sentences = summary.sentences.map((quote) => ({
    ...cite(quote),
    why: quote.reason && whyOf(quote.reason),
  }));
  const changes = changesToShow(summary).map((change) => ({
    ...change,
    label: labelOf(change),
    before: cite(change.before),
    after: cite(change.after),
  }));
  const byId = new Map(summary.sources.map((source) => [source.id, source]));
  const sources = [...numbers].map(([id, number]) => {
    const { url, ...source } = byId.get(id) ?? { id };
    return { ...source, number, url: url && /^https?:\/\//i.test(url) ? url : undefined };
  });
  const more = (summary.changes?.length ?? 0) - changes.length;
  const moreChanges = more > 0 ? `And ${more} more; the JSON format lists them all.` : undefined;
  return { sentences, changes, moreChanges, sources, note: noteOf(summary) };
}
