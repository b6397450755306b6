import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InputError } from '@infodist/core';
import { decodeText } from '@infodist/readers';
import { readNistFolder } from './nist/read-nist-folder.js';
import { parseClusters } from './parse-clusters.js';
import type { Corpus } from './types.js';

/** Reads a cluster file, or a DUC or TAC folder. */
export async function readCorpus(path: string): Promise<Corpus> {
  const name = basename(resolve(path));
  const found = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === 'ENOENT' ? 'does not exist' : `cannot be read (${cause.code})`;
    throw new InputError(`${path}: ${problem}; give a cluster file, or a DUC or TAC folder`, { cause });
  });
  if (found.isDirectory()) return { name, ...(await readNistFolder(path)) };
  return { name, clusters: parseClusters(decodeText(await readFile(path), { name: path }), path), notes: [] };
}
