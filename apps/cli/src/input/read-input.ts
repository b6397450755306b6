import { type Document, type Input, parseBackground } from '@infodist/core';
import { limits, readDocuments } from '@infodist/readers';
import { UsageError } from '../errors.js';
import type { InputFlags } from '../options/input-options.js';
import { warn } from '../output/print.js';
import { showProgress } from '../output/progress.js';
import { type ListedFile, listFiles, warnSkipped } from './list-files.js';
import { nameOf, parseFile, readBytes, STDIN } from './read-file.js';

const ownFile = /^\W*format": ?"infodist-(story|background)"/;

async function readOne(
  path: string,
  { from, encoding, textField, dateOrder }: InputFlags,
): Promise<Document[]> {
  const name = nameOf(path);
  const bytes = await readBytes(path);
  const kind = ownFile.exec(bytes.toString('utf8', 0, 64))?.[1];
  if (kind) throw new Error(`${name}: is a ${kind} file, not a document`);
  return readDocuments(bytes, { name, format: from, encoding, textField, dateOrder, onWarning: warn });
}

/** A reader for the files of one run, which share the limit on text. */
export function fileReader(flags: InputFlags, paths: string[]) {
  // Standard input has no ending to go by, so `--from` is then meant for it alone.
  const forFiles = paths.includes(STDIN) ? { ...flags, from: undefined } : flags;
  let characters = 0;
  return async (files: ListedFile[]): Promise<Document[]> => {
    const documents: Document[] = [];
    for (const [index, { path, named }] of files.entries()) {
      showProgress('Reading', index, files.length);
      const found = await readOne(path, path === STDIN ? flags : forFiles).catch((error: unknown) => {
        if (named) throw error;
        warnSkipped(error);
      });
      for (const document of found ?? []) {
        characters += document.text.length;
        documents.push(document);
      }
      if (characters > limits.textChars) {
        const limit = limits.textChars.toLocaleString('en-US');
        throw new Error(
          `${nameOf(path)}: takes the text over the limit of ${limit} characters; give fewer files`,
        );
      }
    }
    // The work that follows holds the thread, so it is announced while that is still possible.
    if (characters > 1e6) showProgress('Analyzing');
    return documents;
  };
}

export const nothingRead = (paths: string[]) =>
  new Error(`no documents could be read in ${paths.join(', ')}`);

export const readBackground = async ({ background }: InputFlags) =>
  background === undefined ? undefined : parseFile(background, parseBackground);

/** What `core` takes, from the paths and flags of a command. No path means standard input. */
export async function readInput(given: string[], flags: InputFlags): Promise<Input & { known: Document[] }> {
  const paths = given.length > 0 ? given : [STDIN];
  const knownPaths = flags.known ?? [];
  if (given.length === 0 && process.stdin.isTTY) {
    throw new UsageError('name a file or folder, or pipe text in; --help has examples');
  }
  if (paths.includes(STDIN) && knownPaths.includes(STDIN)) {
    throw new UsageError('standard input can be the documents or --known, but not both');
  }
  const background = await readBackground(flags);
  const [files, knownFiles] = [listFiles(paths), listFiles(knownPaths)];
  const read = fileReader(flags, [...paths, ...knownPaths]);
  const documents = await read(files);
  if (documents.length === 0) throw nothingRead(paths);

  // A folder may hold the known files too, and ids must differ.
  const ids = new Set(documents.map(({ id }) => id));
  const known = (await read(knownFiles)).map((each) =>
    ids.has(each.id) ? { ...each, id: `${each.id} (known)` } : each,
  );
  return { documents, known, language: flags.language, background };
}
