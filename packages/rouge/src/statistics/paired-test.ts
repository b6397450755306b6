import { refuse } from '../refuse.js';
import { bootstrapInterval } from './bootstrap-interval.js';
import { mean } from './mean.js';
import { checkScores, type ResamplingOptions, resolveResampling, seededRandom } from './resampling.js';

export interface PairedTest {
  /** The mean of `a` less the mean of `b`. `low` and `high` are its bootstrap interval. */
  difference: number;
  low: number;
  high: number;
  /** How likely a difference this large is, in either direction, if the systems are interchangeable. */
  p: number;
}

/** Compares two systems' scores on the same items, by approximate randomization (Noreen 1989). */
export function pairedTest(
  a: readonly number[],
  b: readonly number[],
  options: ResamplingOptions = {},
): PairedTest {
  checkScores(a);
  checkScores(b);
  if (a.length !== b.length)
    refuse("the second system's scores", `${a.length}, one for each of the first's`, b);
  const differences = a.map((score, item) => score - b[item]!);
  const { mean: difference, low, high } = bootstrapInterval(differences, options);

  const { resamples, seed } = resolveResampling(options);
  const random = seededRandom(seed);
  // Sums that are equal but for rounding must count as ties.
  const threshold = Math.abs(difference) - 1e-9 * mean(differences.map(Math.abs));
  let asLarge = 0;
  for (let trial = 0; trial < resamples; trial++) {
    let sum = 0;
    for (const each of differences) sum += random() < 0.5 ? each : -each;
    if (Math.abs(sum) / differences.length >= threshold) asLarge++;
  }
  // The observed assignment counts as one more trial, so p is never 0.
  return { difference, low, high, p: (asLarge + 1) / (resamples + 1) };
}
