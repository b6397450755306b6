import type { Quote, Story } from '@infodist/core';

/** Takes a document's sentences out of the timeline, where they would go on counting as read. */
function unquoted(story: Story, id: string): Story {
  const stays = ({ document }: Quote) => document !== id;
  const runs = story.runs.map((run) => ({
    ...run,
    sentences: run.sentences.filter(stays),
    changes: run.changes.filter(({ before, after }) => stays(before) && stays(after)),
  }));
  return { ...story, runs: runs.filter(({ sentences }) => sentences.length > 0) };
}

export const moved = (story: Story, id: string, read: boolean): Story => ({
  ...(read ? story : unquoted(story, id)),
  documents: story.documents.map((document) => (document.id === id ? { ...document, read } : document)),
});

export const removed = (story: Story, id: string): Story => ({
  ...unquoted(story, id),
  documents: story.documents.filter((document) => document.id !== id),
});
