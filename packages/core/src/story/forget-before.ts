import { isDate, timeOf } from '../check-documents.js';
import { OptionError, shown } from '../errors.js';
import type { Quote } from '../types.js';
import { fingerprint } from './fingerprint.js';
import type { Story } from './story.js';

/** Drops the documents dated before `date`, and their quotes. An undated document goes by when it was seen. */
export function forgetBefore(story: Story, date: string): Story {
  if (!isDate(date)) {
    throw new OptionError(
      `the date to forget before must be in ISO 8601, such as 2026-03-02; got ${shown(date)}`,
    );
  }
  const old = story.documents.filter((document) => timeOf(document.date ?? document.seen) < timeOf(date));
  const gone = new Set(old.map(({ id }) => id));
  const stays = ({ document }: Quote) => !gone.has(document);
  return {
    ...story,
    documents: story.documents.filter(({ id }) => !gone.has(id)),
    runs: story.runs
      .map(({ time, sentences, changes }) => ({
        time,
        sentences: sentences.filter(stays),
        changes: changes.filter(({ before, after }) => stays(before) && stays(after)),
      }))
      .filter(({ sentences }) => sentences.length > 0),
    forgotten: [...new Set([...story.forgotten, ...old.map(({ text }) => fingerprint(text))])],
  };
}
