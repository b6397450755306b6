import type { Analysis } from '../../analyze.js';
import { InputError } from '../../errors.js';
import type { Input } from '../../types.js';

/** At up to 3 bytes a character, the documents and then a summary of them stay within brotli's window. */
const MOST_CHARACTERS = 1_000_000;

/** In characters compressed: some seconds' work. */
export const MOST_WORK = 150_000_000;

/** Each call of the compressor costs as much as 2,000 characters do. */
export const workOf = (calls: number, characters: number): number => 2000 * calls + characters;

export const inputOf = ({ documents, known }: Analysis): Input => ({
  documents: documents.map(({ document }) => document),
  known: known.map(({ document }) => document),
});

/** It needs no analysis, so that a refusal can come ahead of one. */
export function checkCompressible({ documents, known }: Input, kind: 'method' | 'estimator'): void {
  const length = [...documents, ...(known ?? [])].reduce((sum, { text }) => sum + text.length, 0);
  if (length <= MOST_CHARACTERS) return;
  throw new InputError(
    `compression takes up to ${MOST_CHARACTERS} characters, known ones included; got ${length}: use the ${kind} coding${kind === 'method' ? ' or salience' : ''}`,
  );
}
