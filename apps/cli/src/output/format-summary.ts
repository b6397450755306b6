import { type Document, type Method, type Summary, type TimelineEntry, toMarkdown } from '@infodist/core';
import { UsageError } from '../errors.js';
import type { OutputFlags } from '../options/output-options.js';
import { toJson } from './print.js';
import { bold } from './terminal.js';
import { toText } from './to-text.js';
import { textsOf, withText } from './with-text.js';

type Flags = OutputFlags & { method?: Method };

/** Refuses flags that would have no effect. */
export function checkOutput({ format = 'text', method = 'salience', ...flags }: Flags): void {
  if (flags.withText && format !== 'json')
    throw new UsageError(`--with-text needs --format json; the format is ${format}`);
  if (flags.bare && format !== 'text')
    throw new UsageError(`--bare needs --format text; the format is ${format}`);
  if (flags.explain && method !== 'salience')
    throw new UsageError(`--explain needs --method salience; the method is ${method}`);
}

const isUpdate = ({ coverage, status }: Summary) => coverage !== undefined || status === 'nothing-new';

async function page(title: string, summaries: Summary[], documents: Document[], { explain }: Flags) {
  const { toHtml } = await import('./to-html.js');
  return toHtml(title, summaries, { texts: textsOf(documents), explain });
}

/** `documents` are all those that the summary may quote. */
export async function formatSummary(summary: Summary, documents: Document[], flags: Flags): Promise<string> {
  switch (flags.format) {
    case 'json':
      return toJson(flags.withText ? withText(summary, textsOf(documents)) : summary);
    case 'markdown':
      return toMarkdown(summary, flags);
    case 'html':
      return page(isUpdate(summary) ? 'What is new' : 'Summary', [summary], documents, flags);
    default:
      return toText(summary, { ...flags, ellipses: flags.method === 'phrases' });
  }
}

export async function formatTimeline(
  entries: TimelineEntry[],
  documents: Document[],
  flags: Flags,
): Promise<string> {
  const dated = entries.map((entry) => ({
    ...entry,
    time: entry.time.replace(/T(\d\d:\d\d)[\d:.]*Z$/, ' $1 UTC'),
  }));
  const texts = textsOf(documents);
  const empty = 'Nothing in this story yet.\n';
  switch (flags.format) {
    case 'json':
      return toJson(flags.withText ? entries.map((entry) => withText(entry, texts)) : entries);
    case 'markdown':
      return dated.map((entry) => `## ${entry.time}\n\n${toMarkdown(entry)}`).join('\n') || empty;
    case 'html':
      return page('The story so far', dated, documents, flags);
    default:
      if (flags.bare) return entries.map((entry) => toText(entry, flags)).join('');
      return (
        dated.map((entry) => `${bold(`── ${entry.time} ──`)}\n\n${toText(entry, flags)}`).join('\n') || empty
      );
  }
}
