import type { Encoded } from '../text/encode.js';
import { ABSENT } from '../text/vocabulary.js';
import { clippedHits, type Metric } from './metric.js';
import { NONE, occurrences } from './occurrences.js';
import { BITS, type Table, unionLcs, wordsFor } from './union-lcs.js';

/**
 * The bit-parallel LCS of Crochemore, Iliopoulos, Pinzon and Reid (2001). A row's bit is clear where the
 * length grows from the column before. The columns between sentences stay clear, and so absorb the carry.
 */
function bitTable(columns: number[], ids: number): Table {
  const { first, next } = occurrences(columns, ids);
  const top = new Array<number>(wordsFor(columns)).fill(0);
  columns.forEach((token, column) => {
    if (token !== NONE) top[(column / BITS) | 0]! |= 1 << (column % BITS);
  });
  return {
    top,
    advance(row, token, lefts, offset) {
      let column = first[token]!;
      let carry = 0;
      for (let word = 0; word < row.length; word++) {
        // Built as needed: a stored mask for each token would take vocabulary × length bits.
        let matches = 0;
        for (; column !== NONE && column < (word + 1) * BITS; column = next[column]!) {
          matches |= 1 << (column - word * BITS);
        }
        const flat = row[word]!;
        const sum = (flat + (flat & matches) + carry) | 0;
        carry = sum >>> BITS;
        row[word] = (sum | (flat & ~matches)) & top[word]!;
        // A carry passes through just the columns where this row exceeds the one above.
        lefts[offset + word] = flat & ~sum & ~matches;
      }
    },
  };
}

/** A token that the candidate lacks only repeats the row above, and about half of all tokens are such. */
function withoutAbsent({ tokens, ends }: Encoded): Encoded {
  const kept: Encoded = { tokens: [], ends: [] };
  let position = 0;
  for (const end of ends) {
    for (; position < end; position++) if (tokens[position] !== ABSENT) kept.tokens.push(tokens[position]!);
    kept.ends.push(kept.tokens.length);
  }
  return kept;
}

/** Summary-level ROUGE-L (Lin 2004), with hits clipped by the candidate's token counts. */
export const rougeL: Metric = {
  prepare(candidate) {
    const match = unionLcs(candidate, (columns) => bitTable(columns, candidate.counts.length));
    return (reference) => {
      const shared = withoutAbsent(reference);
      const matched = match(shared);
      const union = shared.tokens.filter((_, position) => matched[position]);
      return {
        hits: clippedHits(union, candidate.counts),
        candidate: candidate.tokens.length,
        reference: reference.tokens.length,
      };
    };
  },
  maxPairs: 1e10,
};
