import type { Candidate, Encoded } from '../text/encode.js';

/** What a candidate shares with one reference, and the size of each, in a metric's own units. */
export interface Overlap {
  hits: number;
  candidate: number;
  reference: number;
  /** What `best` ranks references by, where that is not recall. */
  rank?: number;
}

export interface Metric {
  /** Does the candidate's share of the work once, and returns what compares it with a reference. */
  prepare(candidate: Candidate): (reference: Encoded) => Overlap;
  /** ROUGE-W's exponent, which is undone after references are pooled. */
  weight?: number;
  /** For a metric that is not linear: the most that the two texts' token counts may multiply to. */
  maxPairs?: number;
}

/** Counts the items that find a partner in `counts`, each partner being used once. */
export function clippedHits(items: readonly number[], counts: readonly number[]): number {
  const unused = counts.slice();
  let hits = 0;
  for (const item of items) if (unused[item]!-- > 0) hits++;
  return hits;
}
