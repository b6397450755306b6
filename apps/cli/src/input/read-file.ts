import { createReadStream, readFileSync, statSync } from 'node:fs';
import { decodeText, limits } from '@infodist/readers';
import { about } from '../errors.js';

export const STDIN = '-';

export const nameOf = (path: string) => (path === STDIN ? 'stdin' : path);

export const openStream = (path: string): AsyncIterable<Buffer> =>
  path === STDIN ? process.stdin : createReadStream(path);

function checkSize(bytes: number): void {
  if (bytes > limits.fileBytes)
    throw new Error(`is over the limit of ${limits.fileBytes.toLocaleString('en-US')} bytes`);
}

/** The bytes of a file, a pipe or standard input. No more than the limit is ever held. */
export const readBytes = (path: string): Promise<Buffer> =>
  about(nameOf(path), async () => {
    const stats = path === STDIN ? undefined : statSync(path);
    if (stats?.isFile()) {
      checkSize(stats.size);
      return readFileSync(path);
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of openStream(path)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });

export const readText = async (path: string, encoding?: string): Promise<string> =>
  decodeText(await readBytes(path), { name: nameOf(path), encoding });

export async function parseFile<Value>(path: string, parse: (text: string) => Value): Promise<Value> {
  const text = await readText(path);
  return about(path, () => parse(text));
}
