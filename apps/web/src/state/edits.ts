import { type Story, withoutQuotes } from '@infodist/core';

export const moved = (story: Story, id: string, read: boolean): Story => ({
  ...(read ? story : withoutQuotes(story, new Set([id]))),
  documents: story.documents.map((document) => (document.id === id ? { ...document, read } : document)),
});

export const removed = (story: Story, id: string): Story => ({
  ...withoutQuotes(story, new Set([id])),
  documents: story.documents.filter((document) => document.id !== id),
});
