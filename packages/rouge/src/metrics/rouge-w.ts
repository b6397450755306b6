import type { Metric } from './metric.js';
import { NONE } from './occurrences.js';
import { BITS, type Table, unionLcs, wordsFor } from './union-lcs.js';

/** Lin's weighted LCS table. A row holds each column's score, then the length of the run that ends there. */
function weightedTable(columns: number[], f: (length: number) => number): Table {
  const size = columns.length;
  const worth = columns.map((_, length) => f(length));
  return {
    top: new Array<number>(2 * size).fill(0),
    advance(row, token, lefts, offset) {
      for (let word = 0; word < wordsFor(columns); word++) lefts[offset + word] = 0;
      let diagonal = 0;
      let diagonalRun = 0;
      for (let column = 1; column < size; column++) {
        const above = row[column]!;
        const aboveRun = row[size + column]!;
        row[size + column] = 0;
        if (columns[column] === token) {
          row[column] = diagonal + worth[diagonalRun + 1]! - worth[diagonalRun]!;
          row[size + column] = diagonalRun + 1;
        } else if (row[column - 1]! > above && columns[column] !== NONE) {
          row[column] = row[column - 1]!;
          lefts[offset + ((column / BITS) | 0)]! |= 1 << (column % BITS);
        }
        diagonal = above;
        diagonalRun = aboveRun;
      }
    },
  };
}

/** ROUGE-W (Lin 2004), where a run of k matches is worth k^weight, with the departures of ROUGE-1.5.5. */
export function rougeW(weight: number): Metric {
  const f = (length: number) => length ** weight;
  return {
    prepare(candidate) {
      const match = unionLcs(candidate, (columns) => weightedTable(columns, f));
      return (reference) => {
        const matched = match(reference);
        const unused = candidate.counts.slice();
        let hits = 0;
        let size = 0;
        let start = 0;
        for (const end of reference.ends) {
          let run = 0;
          for (let i = start; i < end; i++) {
            // A clipped token does not end its run, even as the run's last.
            if (!matched[i] || unused[reference.tokens[i]!]!-- <= 0) continue;
            run++;
            if (i + 1 < end && matched[i + 1]) continue;
            hits += f(run);
            run = 0;
          }
          size += f(end - start);
          start = end;
        }
        // The script applies f to the reference twice, so identical texts have a recall under 1.
        return { hits, candidate: f(candidate.tokens.length), reference: f(size), rank: hits / size };
      };
    },
    weight,
    maxPairs: 4e8,
  };
}
