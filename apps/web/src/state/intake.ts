import { batch, signal } from '@preact/signals';
import type { FileOptions, FileReading } from '../worker/read-file.js';
import { engine } from './engine.js';
import { complain, notice, own, showing } from './stories.js';
import { type Pile, pile } from './view.js';
import { counted } from './wording.js';

export interface FileProblem {
  file: File;
  options: FileOptions;
  pile: Pile;
  message: string;
  isStory?: boolean;
}

export const problems = signal<FileProblem[]>([]);
export const filesBeingRead = signal(0);

/** Adds what can be read of the files to the user's own story, and shows it. Tells whether any could. */
export async function addFiles(files: File[], to: Pile, options: FileOptions = {}): Promise<boolean> {
  filesBeingRead.value += files.length;
  const readings: FileReading[] = [];
  for (const file of files) readings.push(await engine.readFile(file, options));
  const documents = readings.map((reading) => reading.documents);
  let added: number[] = [];
  if (documents.flat().length > 0) {
    await own
      .edit(async (story) => {
        const result = await engine.addFiles(story, documents, to === 'read', new Date().toISOString());
        added = result.added;
        return result.story;
      })
      .catch(complain);
  }

  const found = files.flatMap((file, index) => {
    const { problems: messages, isStory } = readings[index]!;
    if (added[index] === 0 && documents[index]!.length > 0)
      messages.push('has no text that the story does not already hold');
    return messages.map((message) => ({ file, options, pile: to, message, isStory }));
  });
  batch(() => {
    filesBeingRead.value -= files.length;
    problems.value = [...problems.value.filter(({ file }) => !files.includes(file)), ...found];
    if (added.length === 0) return;
    const count = added.reduce((sum, some) => sum + some);
    const aside = showing.value === 'own' ? '' : ' The example is kept apart.';
    notice.value = { text: `Added ${counted(count, 'document')} to your story.${aside}` };
    showing.value = 'own';
    pile.value = to;
  });
  // On a narrow screen the messages and the summary are far above the button that added the files.
  scrollTo(0, 0);
  return added.length > 0;
}
