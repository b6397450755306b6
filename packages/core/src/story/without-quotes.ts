import type { Quote } from '../types.js';
import type { Story } from './story.js';

/** Takes some documents' sentences out of the timeline, where they would go on counting as read. */
export function withoutQuotes(story: Story, ids: ReadonlySet<string>): Story {
  const stays = ({ document }: Quote) => !ids.has(document);
  const runs = story.runs.map(({ time, sentences, changes }) => ({
    time,
    sentences: sentences.filter(stays),
    changes: changes.filter(({ before, after }) => stays(before) && stays(after)),
  }));
  return { ...story, runs: runs.filter(({ sentences }) => sentences.length > 0) };
}
