import { limits } from '@infodist/readers';
import { fileError } from '../errors.js';
import { nameOf, openStream } from './read-file.js';

/** Still undecoded, so that bad bytes fail their own line. One over the limit is cut just past it. */
export interface Line {
  number: number;
  bytes: Uint8Array;
  encoding: string | undefined;
}

const NEWLINE = 10;
const utf16Marks: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** The lines of a file or of standard input, each as soon as it is whole. */
export async function* readLines(path: string, given?: string): AsyncGenerator<Line> {
  let encoding = given;
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  let pieces: Buffer[] = [];
  let size = 0;
  let number = 1;
  const hold = (piece: Buffer) => {
    if (size <= limits.fileBytes) pieces.push(piece);
    size += piece.length;
  };
  const take = (): Line => {
    const bytes = Buffer.concat(pieces);
    [pieces, size] = [[], 0];
    return { number: number++, bytes, encoding };
  };

  try {
    for await (const raw of openStream(path)) {
      if (number === 1 && size === 0 && !utf16) {
        // In UTF-16 the newline's byte is also half of other characters, so it is split as UTF-8.
        const label = utf16Marks[raw.toString('hex', 0, 2)] ?? given;
        if (label?.startsWith('utf-16'))
          [utf16, encoding] = [new TextDecoder(label, { fatal: true }), 'utf-8'];
      }
      const chunk = utf16 ? Buffer.from(utf16.decode(raw, { stream: true })) : raw;
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        hold(chunk.subarray(start, end));
        yield take();
        start = end + 1;
      }
      hold(chunk.subarray(start));
    }
  } catch (error) {
    throw fileError(nameOf(path), error);
  }
  if (size > 0) yield take();
}
