import { isDate, timeOf } from '../check-documents.js';
import { OptionError, shown } from '../errors.js';
import { fingerprint } from './fingerprint.js';
import type { Story } from './story.js';
import { withoutQuotes } from './without-quotes.js';

/** Drops the documents dated before `date`, and their quotes. An undated document goes by when it was seen. */
export function forgetBefore(story: Story, date: string): Story {
  if (!isDate(date)) {
    throw new OptionError(
      `the date to forget before must be in ISO 8601, such as 2026-03-02; got ${shown(date)}`,
    );
  }
  const old = story.documents.filter((document) => timeOf(document.date ?? document.seen) < timeOf(date));
  const gone = new Set(old.map(({ id }) => id));
  return {
    ...withoutQuotes(story, gone),
    documents: story.documents.filter(({ id }) => !gone.has(id)),
    forgotten: [...new Set([...story.forgotten, ...old.map(({ text }) => fingerprint(text))])],
  };
}
