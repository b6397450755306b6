import { isDate } from '../check-documents.js';
import { OptionError, shown } from '../errors.js';
import type { Document, Quote, Summary } from '../types.js';
import { admit, makeWay, unseen } from './admit.js';
import { requote } from './ids.js';
import { readSoFar } from './known-documents.js';
import type { Story } from './story.js';

export interface Reading {
  /** When the summary is shown, in ISO 8601. */
  time: string;
  /** What then counts as read: `all` of the documents (the default), or only the `summary`, so that the rest can surface later. */
  remember?: 'all' | 'summary';
}

export function checkReading({ time, remember = 'all' }: Reading): void {
  if (!isDate(time))
    throw new OptionError(`time must be in ISO 8601, such as 2026-03-02T09:00Z; got ${shown(time)}`);
  if (remember !== 'all' && remember !== 'summary') {
    throw new OptionError(`remember must be all or summary; got ${shown(remember)}`);
  }
}

const plain = ({ text, document, start, end }: Quote): Quote => ({ text, document, start, end });

/** Records a summary of `documents`, which the story holds, and whose quotes use the story's ids. */
export function record(
  story: Story,
  documents: readonly Document[],
  summary: Summary,
  reading: Reading,
): Story {
  const { sentences, changes = [], status } = summary;
  // With nothing left to surface, the documents need not be read again.
  const finished = reading.remember !== 'summary' || status === 'nothing-new';
  const read = new Set(finished ? documents.map(({ text }) => text) : []);
  const run = { time: reading.time, sentences: sentences.map(plain), changes };
  return {
    ...story,
    documents: story.documents.map((held) => (read.has(held.text) ? { ...held, read: true } : held)),
    runs: sentences.length > 0 ? [...story.runs, run] : story.runs,
  };
}

/** The story once its reader has seen `summary`, made from `documents` and `knownDocuments(story, documents)`. */
export function markRead(
  story: Story,
  documents: readonly Document[],
  summary: Summary,
  reading: Reading,
): Story {
  checkReading(reading);
  const next = admit(story, unseen(story, documents), reading.time);
  const idOfText = new Map(next.documents.map(({ id, text }) => [text, id]));

  // The summary knows documents by the ids that they had when it was made.
  const then = makeWay(story, documents);
  const ids = new Map(
    [...then.documents, ...documents].map(({ id, text }) => [id, idOfText.get(text) ?? id]),
  );
  for (const [id, origin] of readSoFar(then).origins) ids.set(id, ids.get(origin)!);
  return record(next, documents, { ...summary, ...requote(summary, ids) }, reading);
}
