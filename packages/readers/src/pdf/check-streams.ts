import adler32 from 'adler-32';
import { Unzlib } from 'fflate';
import { checkLimit } from '../limits.js';
import { ReadError } from '../read-error.js';
import type { ReadOptions } from '../types.js';
import { packedPiece } from '../unzip.js';
import { warnOf } from '../warn-of.js';

const flateFilters = /\/Filter[\s[]*(\/A(?:SCII85Decode|85)\s*)?((?:\/Fl(?:ateDecode)?\b\s*){1,8})/;

/**
 * PDF.js has no limit on what it unpacks, so Flate streams are first unpacked here and thrown away.
 * It reads no images for their text, and nor do we. Damage is refused here too, as it would pass over it.
 */
export function checkStreams(bytes: Uint8Array, options: ReadOptions): void {
  const { name } = options;
  const source = new TextDecoder('latin1').decode(bytes);
  const isEncrypted = /\/Encrypt[\s<]/.test(source);
  const suspect: string[] = [];
  let unpacked = 0;
  let checksum = 1;
  const count = (piece: Uint8Array) => {
    unpacked += piece.length;
    checkLimit('unpackedBytes', unpacked, name);
    checksum = adler32.buf(piece, checksum);
  };
  const keyword = /(?<!end)stream[ \t]*(?:\r\n?|\n)/g;
  for (let from = 0; keyword.test(source); ) {
    const start = keyword.lastIndex;
    const dictionary = source
      .slice(from, start)
      .split(/\d\s+obj\b/)
      .at(-1)!;
    const end = source.indexOf('endstream', start);
    keyword.lastIndex = from = end < 0 ? source.length : end;
    const [, ascii, filters] = flateFilters.exec(dictionary) ?? [];
    if (!filters || isEncrypted || /\/Subtype\s*\/Image|\/EmbeddedFile/.test(dictionary)) continue;
    const packed = ascii ? fromAscii85(source.slice(start, from)) : bytes.subarray(start, from);
    const layers = filters.match(/\//g)!;
    checksum = 1;
    try {
      layers.reduce(inflateInto, count)(packed);
    } catch (cause) {
      if (cause instanceof ReadError) throw cause;
      throw new ReadError(name, `is damaged: the stream at byte ${start} does not unpack`, { cause });
    }
    if (layers.length === 1 && !endsWith(packed, checksum)) suspect.push(`stream at byte ${start}`);
  }
  // Some writers leave the checksum out, so this alone is no ground for refusal.
  warnOf('may be damaged, as a checksum is wrong', suspect, options);
}

/** A line end may follow the checksum. */
function endsWith(packed: Uint8Array, checksum: number): boolean {
  const tail = new DataView(new Uint8Array(packed.subarray(-8)).buffer);
  return [0, 1, 2, 3, 4].some((at) => at + 4 <= tail.byteLength && tail.getInt32(at) === checksum);
}

type Sink = (bytes: Uint8Array) => void;

function inflateInto(sink: Sink): Sink {
  const inflater = new Unzlib(sink);
  return (bytes) => {
    for (let at = 0; at < bytes.length; at += packedPiece)
      inflater.push(bytes.subarray(at, at + packedPiece));
  };
}

/** Five digits in base 85 make four bytes, `z` is four zeros, and `~` ends the data (ISO 32000, 7.4.3). */
function fromAscii85(text: string): Uint8Array {
  const digits = text.split('~', 1)[0]!.replace(/\s+/g, '').replaceAll('z', '!!!!!');
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(digits.length / 5)));
  for (let i = 0; i < digits.length; i += 5) {
    const group = [...digits.slice(i, i + 5).padEnd(5, 'u')];
    words.setUint32(
      (i / 5) * 4,
      group.reduce((word, digit) => word * 85 + digit.charCodeAt(0) - 33, 0),
    );
  }
  return new Uint8Array(words.buffer, 0, Math.floor((digits.length * 4) / 5));
}
