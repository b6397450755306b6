import type { Overlap } from './metrics/metric.js';
import type { Settings } from './options.js';
import { mean } from './statistics/mean.js';

/** Each from 0 to 1. `f` is the harmonic mean of the other two. */
export interface Score {
  recall: number;
  precision: number;
  f: number;
}

const ratio = (part: number, whole: number) => (part > 0 ? part / whole : 0);
const rank = (overlap: Overlap) => overlap.rank ?? ratio(overlap.hits, overlap.reference);

const COMBINE: Record<Settings['combine'], (a: Overlap, b: Overlap) => Overlap> = {
  average: (a, b) => ({
    hits: a.hits + b.hits,
    candidate: a.candidate + b.candidate,
    reference: a.reference + b.reference,
  }),
  best: (a, b) => (rank(b) > rank(a) ? b : a),
};

function scoreOverlap({ hits, candidate, reference }: Overlap, weight: number): Score {
  const recall = ratio(hits, reference) ** (1 / weight);
  const precision = ratio(hits, candidate) ** (1 / weight);
  return { recall, precision, f: ratio(2 * recall * precision, recall + precision) };
}

/** Makes one score of a candidate's overlaps with its references. */
export function score(overlaps: Overlap[], { combine, jackknife }: Settings, weight = 1): Score {
  const scoreOf = (some: Overlap[]) => scoreOverlap(some.reduce(COMBINE[combine]), weight);
  if (!jackknife || overlaps.length === 1) return scoreOf(overlaps);
  const folds = overlaps.map((_, leftOut) => scoreOf(overlaps.toSpliced(leftOut, 1)));
  const meanOf = (part: keyof Score) => mean(folds.map((fold) => fold[part]));
  return { recall: meanOf('recall'), precision: meanOf('precision'), f: meanOf('f') };
}
