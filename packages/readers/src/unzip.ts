import crc32 from 'crc-32';
import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { checkLimit } from './limits.js';
import { ReadError } from './read-error.js';

/** Deflate packs 1000 to 1 at best, so a piece of this size unpacks to 16 MB at most. */
export const packedPiece = 16_384;

/** The wanted files of a ZIP archive. Bytes are counted as they come, since stated sizes can be false. */
export function unzip(bytes: Uint8Array, wanted: RegExp, name: string): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      unpacked += piece.length;
      checkLimit('unpackedBytes', unpacked, name);
      pieces.push(piece);
      if (isLast) files.set(file.name, concatenate(pieces));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += packedPiece) {
      archive.push(bytes.subarray(at, at + packedPiece), at + packedPiece >= bytes.length);
    }
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    throw new ReadError(name, `is damaged (${(cause as Error).message})`, { cause });
  }
  const stated = new Set(checksums(bytes));
  for (const [path, file] of files) {
    if (!stated.has(`${path} ${crc32.buf(file)}`))
      throw new ReadError(name, `is damaged: ${path} fails its checksum`);
  }
  return files;
}

/** Each file's path and CRC-32, from the directory at the archive's end. fflate does not check them. */
function* checksums(bytes: Uint8Array): Generator<string> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = Math.max(0, bytes.length - 1_000_000); at + 46 < bytes.length; at++) {
    if (view.getUint32(at, true) !== 0x02014b50) continue;
    const path = bytes.subarray(at + 46, at + 46 + Math.min(view.getUint16(at + 28, true), 100));
    yield `${strFromU8(path)} ${view.getInt32(at + 16, true)}`;
  }
}

function concatenate(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
