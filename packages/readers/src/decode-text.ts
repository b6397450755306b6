import { checkLimit, checkMatches } from './limits.js';
import { quote, ReadError } from './read-error.js';
import type { ReadOptions } from './types.js';

const marks = {
  'utf-8': [0xef, 0xbb, 0xbf],
  'utf-16le': [0xff, 0xfe],
  'utf-16be': [0xfe, 0xff],
};

/** The text of a file, with `\n` line ends. A byte-order mark overrides `encoding`, as in browsers. */
export function decodeText(bytes: Uint8Array, options: Pick<ReadOptions, 'name' | 'encoding'>): string {
  const { name } = options;
  checkLimit('fileBytes', bytes.length, name);
  const marked = Object.entries(marks).find(([, mark]) => mark.every((byte, i) => bytes[i] === byte));
  const encoding = marked?.[0] ?? options.encoding ?? 'utf-8';
  const binary =
    'is binary, not text; name its format with --from, or pass --encoding utf-16le if it is that';
  let text: string;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses its quotation marks and dashes.
    text = decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch (cause) {
    const problem =
      cause instanceof RangeError
        ? `--encoding must be a label such as windows-1252 or shift_jis; got ${quote(encoding)}`
        : `is not valid ${encoding} text; name its encoding with --encoding, such as windows-1252`;
    const isBinary = !(cause instanceof RangeError) && !marked && bytes.includes(0);
    throw new ReadError(name, isBinary ? binary : problem, { cause });
  }
  if (text.includes('\0')) throw new ReadError(name, binary);
  checkMatches('nodes', text, /\r\n?|\n/g, name);
  return text.replace(/\r\n?/g, '\n');
}
