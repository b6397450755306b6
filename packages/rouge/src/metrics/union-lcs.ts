import type { Encoded } from '../text/encode.js';
import { NONE } from './occurrences.js';

/**
 * The subsequence table of one reference sentence (the rows) against all of the candidate's sentences at
 * once (the columns, with `NONE` before each sentence).
 */
export interface Table {
  /** The row before the first. */
  top: readonly number[];
  /**
   * Turns `row` into the next one, whose reference token is `token`. Writes a bit for each column to
   * `lefts` from `offset` on, set where the trace drops a candidate token. On a tie it is not set.
   */
  advance(row: number[], token: number, lefts: number[], offset: number): void;
}

/** Columns to a word of bits. With 30, a word and its carry stay within an engine's small integers. */
export const BITS = 30;
/** The most words of trace that are held at once. */
const MAX_TRACE = 1 << 21;

export const wordsFor = (columns: readonly number[]) => Math.ceil(columns.length / BITS);

/**
 * Returns a function that flags each token of a reference that lies on a longest common subsequence of
 * its sentence and any one of the candidate's: the union LCS of Lin (2004).
 */
export function unionLcs(candidate: Encoded, tableOf: (columns: number[]) => Table) {
  const columns: number[] = [];
  const lastColumns: number[] = [];
  let position = 0;
  for (const end of candidate.ends) {
    columns.push(NONE);
    while (position < end) columns.push(candidate.tokens[position++]!);
    lastColumns.push(columns.length - 1);
  }
  const table = tableOf(columns);
  const width = wordsFor(columns);
  const lefts: number[] = [];

  return ({ tokens, ends }: Encoded): boolean[] => {
    const matched = new Array<boolean>(tokens.length).fill(false);

    /** Moves each sentence's cursor up through the rows from `end` to `start`, given the row above them. */
    function trace(start: number, end: number, row: number[], cursors: number[]): void {
      if ((end - start) * width > MAX_TRACE && end - start > 1) {
        // Too long to hold: trace the lower half first, and compute the upper half again afterwards.
        const middle = (start + end) >> 1;
        const middleRow = row.slice();
        for (let i = start; i < middle; i++) table.advance(middleRow, tokens[i]!, lefts, 0);
        trace(middle, end, middleRow, cursors);
        trace(start, middle, row, cursors);
        return;
      }
      for (let i = start; i < end; i++) table.advance(row, tokens[i]!, lefts, (i - start) * width);
      for (let i = end - 1; i >= start; i--) {
        const offset = (i - start) * width;
        for (let sentence = 0; sentence < cursors.length; sentence++) {
          let column = cursors[sentence]!;
          while ((lefts[offset + ((column / BITS) | 0)]! >> (column % BITS)) & 1) column--;
          if (columns[column] === tokens[i]) {
            matched[i] = true;
            column--;
          }
          cursors[sentence] = column;
        }
      }
    }

    let start = 0;
    for (const end of ends) {
      trace(start, end, table.top.slice(), lastColumns.slice());
      start = end;
    }
    return matched;
  };
}
