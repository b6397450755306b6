import { type Sentence, stage } from '../analyze.js';
import type { Change } from '../types.js';

export interface Update {
  /** The sentences, of every kind, that no known sentence holds in full. With nothing known, all of them. */
  fresh: Sentence[];
  /** The fresh sentences that give a value of a running count which a later document replaces. */
  superseded: ReadonlySet<Sentence>;
  /** The fresh sentences that differ from a known claim in a figure, a date or a negation. */
  changed: ReadonlySet<Sentence>;
  changes: Change[];
}

const keyOf = ({ words }: Sentence) => words.map(({ stem }) => stem).join(' ');

export const updateOf = stage((analysis): Update => {
  const known = new Set(analysis.knownSentences.map(keyOf));
  const fresh = analysis.sentences.filter((sentence) => !known.has(keyOf(sentence)));
  return { fresh, superseded: new Set(), changed: new Set(), changes: [] };
});
