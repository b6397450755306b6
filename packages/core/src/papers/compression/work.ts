import type { Analysis } from '../../analyze.js';
import { InputError } from '../../errors.js';

/** At up to 3 bytes a character, the documents and then a summary of them stay within brotli's window. */
const MOST_CHARACTERS = 1_000_000;

/** In characters compressed: some seconds' work. */
export const MOST_WORK = 150_000_000;

/** Each call of the compressor costs as much as 2,000 characters do. */
export const workOf = (calls: number, characters: number): number => 2000 * calls + characters;

export function checkCompressible({ sentences, knownSentences }: Analysis, instead: string): void {
  const length = [...sentences, ...knownSentences].reduce((sum, { text }) => sum + text.length, 0);
  if (length <= MOST_CHARACTERS) return;
  throw new InputError(
    `compression takes up to ${MOST_CHARACTERS} characters, known ones included; got ${length}: ${instead}`,
  );
}
