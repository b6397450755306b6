import { emptyStory } from '@infodist/core';
import { type Document, limits, type ReadOptions, readDocuments } from '@infodist/readers';

export type FileOptions = Omit<ReadOptions, 'name' | 'onWarning'>;

export interface FileReading {
  /** Empty if the file could not be read. */
  documents: Document[];
  /** What went wrong, or was passed over. */
  problems: string[];
  isStory?: boolean;
}

/** Read as plain JSON, a story file would lose what has been read, and its timeline. */
const storyStart = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${emptyStory().format}"`);

export async function readFile(file: File, options: FileOptions = {}): Promise<FileReading> {
  const { name } = file;
  const problems: string[] = [];
  const note = (message: string) => problems.push(message.replace(`${name}: `, ''));
  try {
    // One byte past the limit is enough for the reader to refuse the file.
    const bytes = await file
      .slice(0, limits.fileBytes + 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error('could not be opened; if it is a folder, add the files in it');
      });
    if (storyStart.test(await file.slice(0, 100).text())) {
      return { documents: [], problems: ['is a story file, not a document'], isStory: true };
    }
    const documents = await readDocuments(new Uint8Array(bytes), { ...options, name, onWarning: note });
    return { documents, problems };
  } catch (error) {
    note((error as Error).message);
    return { documents: [], problems };
  }
}
