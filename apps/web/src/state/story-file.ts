import type { Story } from '@infodist/core';
import { download } from '../parts/download.js';
import { engine } from './engine.js';
import { complain, editStory, own, showing } from './stories.js';
import { counted } from './wording.js';

export async function exportStory(story: Story): Promise<void> {
  download('story.json', await engine.serializeStory(story), 'application/json');
}

/** Puts a story in place of the user's own. The question is part of the edit, so it covers another tab's writes. */
export const replaceStory = (story: Story, done: string): Promise<void> =>
  editStory(
    (held) => {
      const { length } = held.documents;
      const question = `This discards your saved story of ${counted(length, 'document')}. Go on?`;
      if (length > 0 && !confirm(question)) return held;
      showing.value = 'own';
      return story;
    },
    done,
    own,
  );

export async function importStory(file: File): Promise<void> {
  try {
    await replaceStory(await engine.parseStory(await file.text()), `Imported ${file.name}.`);
  } catch (error) {
    complain(new Error(`Could not import ${file.name}: ${(error as Error).message}`));
  }
}
