import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, messageOf } from '../errors.js';
import { warn } from '../output/print.js';
import { STDIN } from './read-file.js';

export interface ListedFile {
  path: string;
  /** Whether the user named it, rather than its folder. */
  named: boolean;
}

export const warnSkipped = (error: unknown) => warn(`skipped ${messageOf(error)}`);

/** The same on every machine, with day-2 ahead of day-10. */
const inOrder = (names: string[]) =>
  names
    .map((name) => `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}/${name}`)
    .sort()
    .map((key) => key.slice(key.indexOf('/') + 1));

/** The files at some paths, each once however many links lead to it. `ignored` is asked of real paths. */
export function listFiles(paths: string[], ignored?: (realPath: string) => boolean): ListedFile[] {
  const files = new Map<string, ListedFile>();
  const folders = new Set<string>();

  function add(path: string, named: boolean): void {
    const stats = statSync(path);
    if (!stats.isFile() && !stats.isDirectory()) {
      // A pipe that the user names will be written to; one found in a folder may block for ever.
      if (!named) throw new Error('is not a regular file');
      files.set(path, { path, named });
      return;
    }
    const real = realpathSync.native(path);
    if (ignored?.(real) || folders.has(real)) return;
    if (stats.isFile()) {
      if (named || !files.has(real)) files.set(real, { path, named });
      return;
    }
    folders.add(real);
    for (const name of inOrder(readdirSync(path))) {
      if (name.startsWith('.') || ignored?.(join(real, name))) continue;
      try {
        add(join(path, name), false);
      } catch (error) {
        warnSkipped(fileError(join(path, name), error));
      }
    }
  }

  for (const path of paths) {
    try {
      if (path === STDIN) files.set(path, { path, named: true });
      else add(path, true);
    } catch (error) {
      throw fileError(path, error);
    }
  }
  return [...files.values()];
}
