import { type Document, follow, markRead, type Story, type Summary } from '@infodist/core';
import { limits } from '@infodist/readers';

export { markRead };

const nothingShown: Summary = { status: 'ok', text: '', sentences: [], sources: [] };

/** Adds each file's documents, and counts those that the story did not hold yet. */
export function addFiles(story: Story, files: Document[][], read: boolean, time: string) {
  const length = [...story.documents, ...files.flat()].reduce((sum, { text }) => sum + text.length, 0);
  if (length > limits.textChars) {
    throw new Error(
      `a story holds up to ${limits.textChars} characters; these files would make it ${length}`,
    );
  }
  let next = story;
  const added = files.map((documents) => {
    const before = next.documents.length;
    // Remembering only a summary, and an empty one, leaves the documents unread.
    next = markRead(next, documents, nothingShown, { time, remember: read ? 'all' : 'summary' });
    return next.documents.length - before;
  });
  return { story: next, added };
}

/** The story once its unread documents have been summarized and read. */
export const catchUp = async (story: Story, time: string): Promise<Story> =>
  (await follow(story, { documents: [], time })).story;
