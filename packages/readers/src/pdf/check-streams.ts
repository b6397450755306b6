import { Unzlib } from 'fflate';
import { checkLimit } from '../limits.js';
import { ReadError } from '../read-error.js';
import { packedPiece } from '../unzip.js';

/**
 * PDF.js has no limit on what it unpacks, so Flate streams are first unpacked here and thrown away.
 * It reads no images for their text, and nor do we. Damage is refused here too, as it would pass over it.
 */
export function checkStreams(bytes: Uint8Array, name: string): void {
  const source = new TextDecoder('latin1').decode(bytes);
  const isEncrypted = /\/Encrypt[\s<]/.test(source);
  let unpacked = 0;
  const count = (piece: Uint8Array) => {
    unpacked += piece.length;
    checkLimit('unpackedBytes', unpacked, name);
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
    const filters = /\/Filter[\s[]*((?:\/Fl(?:ateDecode)?\b\s*){1,8})/.exec(dictionary)?.[1];
    if (!filters || isEncrypted || /\/Subtype\s*\/Image|\/EmbeddedFile/.test(dictionary)) continue;
    try {
      filters.match(/\//g)!.reduce(inflateInto, count)(bytes.subarray(start, from));
    } catch (cause) {
      if (cause instanceof ReadError) throw cause;
      throw new ReadError(name, `is damaged: the stream at byte ${start} does not unpack`, { cause });
    }
  }
}

type Sink = (bytes: Uint8Array) => void;

function inflateInto(sink: Sink): Sink {
  const inflater = new Unzlib(sink);
  return (bytes) => {
    for (let at = 0; at < bytes.length; at += packedPiece)
      inflater.push(bytes.subarray(at, at + packedPiece));
  };
}
