import { StatementReader } from '@infodist/elements/claims';
import { type Analysis, quoteOf, type Sentence, stage } from '../analyze.js';
import type { Change } from '../types.js';
import { type Entry, entriesOf } from './entries.js';
import { findChanged } from './find-changed.js';
import { findSuperseded } from './find-superseded.js';
import { KnownIndex } from './known-index.js';
import { withoutReprints } from './without-reprints.js';

export interface Update {
  /** The sentences, of every kind, that no known sentence holds in full. With nothing known, all of them. */
  fresh: Sentence[];
  /** The fresh sentences that give a value of a running count which a later document replaces. */
  superseded: ReadonlySet<Sentence>;
  /** The fresh sentences that differ from a known claim in a figure, a date or a negation. */
  changed: ReadonlySet<Sentence>;
  changes: Change[];
}

/** Comparing two sentences can take quadratic time, and one of more words than this is no single claim. */
const longest = 250;
const isSaid = ({ sentence }: Entry) => sentence.kind !== 'junk' && sentence.words.length <= longest;

/** The fresh sentences, and the entries that changes are sought among. */
function sift(analysis: Analysis): { fresh: Sentence[]; entries: Entry[]; known: Entry[] } {
  const { documents, sentences, knownSentences, lexicon } = analysis;
  const reader = new StatementReader(lexicon);
  if (knownSentences.length === 0) {
    // Only a running count can change here, and that takes two dates.
    const dates = new Set(documents.flatMap(({ time }) => time ?? []));
    const counts = dates.size > 1 ? reader.mayTally(sentences) : [];
    return { fresh: sentences, entries: entriesOf(counts, reader), known: [] };
  }
  const known = entriesOf(knownSentences, reader);
  const unprinted = entriesOf(withoutReprints(documents, analysis.known), reader);
  const index = new KnownIndex(known.map(({ statement }) => statement));
  const entries = unprinted.filter(({ statement }) => !index.holds(statement));
  return { fresh: entries.map(({ sentence }) => sentence), entries, known };
}

export const updateOf = stage((analysis): Update => {
  const { fresh, ...sifted } = sift(analysis);
  const [entries, known] = [sifted.entries.filter(isSaid), sifted.known.filter(isSaid)];
  const replaced = findSuperseded(entries, known);
  const superseded = new Set(replaced.map(({ before }) => before));
  const changed = findChanged(
    entries.filter(({ sentence }) => !superseded.has(sentence)),
    known,
  );
  // Copies of a report give the same change.
  const changes = new Map(
    [...changed, ...replaced].map((change) => [
      `${change.before.text}\n${change.from}\n${change.to}`,
      change,
    ]),
  );
  return {
    fresh,
    superseded,
    changed: new Set(changed.map(({ after }) => after)),
    changes: [...changes.values()].map(({ before, after, from, to }) => ({
      before: quoteOf(before),
      after: quoteOf(after),
      from,
      to,
    })),
  };
});
