import type { Summary } from '../types.js';
import { bare } from './admit.js';
import type { Story } from './story.js';

/** A summary as it was shown, and when. */
export type TimelineEntry = Summary & { time: string };

/** The story so far, oldest first. */
export function timeline({ documents, runs }: Story): TimelineEntry[] {
  const sources = new Map(documents.map(bare).map(({ text: _, ...source }) => [source.id, source]));
  return runs.map(({ time, sentences, changes }) => {
    const quotes = [...sentences, ...changes.flatMap(({ before, after }) => [before, after])];
    return {
      time,
      status: 'ok',
      text: sentences.map(({ text }) => text).join('\n'),
      sentences,
      sources: [...new Set(quotes.map(({ document }) => document))].flatMap((id) => sources.get(id) ?? []),
      changes,
    };
  });
}
