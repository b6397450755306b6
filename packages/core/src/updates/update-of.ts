import { mayTally } from '@infodist/elements';
import { type Analysis, type Sentence, stage } from '../analyze.js';
import type { Change } from '../types.js';
import { type Entry, entryReader } from './entries.js';
import { changeOf, findChanged, findSuperseded } from './find-changes.js';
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

const isSaid = ({ sentence }: Entry) => sentence.kind !== 'junk';

/** The fresh sentences, and the entries that changes are sought among. */
function sift(analysis: Analysis): { fresh: Sentence[]; entries: Entry[]; known: Entry[] } {
  const { documents, sentences, knownSentences } = analysis;
  const read = entryReader(analysis);
  if (knownSentences.length === 0) {
    // Only a running count can change here, and that takes two dates and a figure.
    const dates = new Set(documents.flatMap(({ time }) => time ?? []));
    const counts =
      dates.size > 1 ? sentences.filter(({ words }) => mayTally(words, analysis.lexicon.language)) : [];
    return { fresh: sentences, entries: counts.map(read), known: [] };
  }
  const known = knownSentences.map(read);

  const index = new KnownIndex(known.map(({ statement }) => statement));
  const entries = withoutReprints(documents, analysis.known)
    .map(read)
    .filter(({ statement }) => !index.holds(statement));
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
    changes: [...changes.values()].map(changeOf),
  };
});
