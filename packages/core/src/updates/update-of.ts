import { type Sentence, stage } from '../analyze.js';
import type { Change } from '../types.js';
import { type Entry, entryReader } from './entries.js';
import { findChanges } from './find-changes.js';
import { KnownIndex } from './known-index.js';

export interface Update {
  /** The sentences, of every kind, that no known sentence holds in full. With nothing known, all of them. */
  fresh: Sentence[];
  /** The fresh sentences that give a value of a running count which a later document replaces. */
  superseded: ReadonlySet<Sentence>;
  /** The fresh sentences that differ from a known claim in a figure, a date or a negation. */
  changed: ReadonlySet<Sentence>;
  changes: Change[];
}

const isSaid = ({ sentence }: Entry) => sentence.kind !== 'junk';

export const updateOf = stage((analysis): Update => {
  const { documents, sentences, knownSentences } = analysis;
  const dates = new Set(documents.flatMap(({ time }) => time ?? []));
  const unchanged = { superseded: new Set<Sentence>(), changed: new Set<Sentence>(), changes: [] };
  if (knownSentences.length === 0 && dates.size < 2) return { fresh: sentences, ...unchanged };

  const read = entryReader(analysis);
  const known = knownSentences.map(read);
  const texts = new Set(knownSentences.map(({ text }) => text));
  const index = new KnownIndex(known.map(({ statement }) => statement));
  const fresh = sentences
    .filter(({ text }) => !texts.has(text))
    .map(read)
    .filter(({ statement }) => !index.holds(statement));
  return {
    fresh: fresh.map(({ sentence }) => sentence),
    ...findChanges(fresh.filter(isSaid), known.filter(isSaid)),
  };
});
