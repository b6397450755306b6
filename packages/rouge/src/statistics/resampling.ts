import { refuse } from '../refuse.js';
import { withDefaults } from '../with-defaults.js';

interface Resampling {
  /** The share of resampled means inside the interval, between 0 and 1. Higher is wider. Default: 0.95. */
  confidence: number;
  /** How many samples to draw, up to a million. More make the result depend less on the seed. Default: 10000. */
  resamples: number;
  /** An integer from 0 to 2³² − 1. The same seed gives the same result. Default: 1. */
  seed: number;
}

export type ResamplingOptions = Partial<Resampling>;

const DEFAULTS: Resampling = { confidence: 0.95, resamples: 10_000, seed: 1 };

function checkInteger(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    refuse(name, `an integer from ${least} to ${most}`, value);
  }
}

export function resolveResampling(options: ResamplingOptions): Resampling {
  const resampling = withDefaults(options, DEFAULTS);
  const { confidence, resamples, seed } = resampling;
  if (typeof confidence !== 'number' || !(confidence > 0 && confidence < 1)) {
    refuse('confidence', 'between 0 and 1, such as 0.95', confidence);
  }
  checkInteger('resamples', resamples, 1, 1_000_000);
  checkInteger('seed', seed, 0, 2 ** 32 - 1);
  return resampling;
}

export function checkScores(scores: readonly number[]): void {
  if (!Array.isArray(scores) || scores.length === 0)
    refuse('scores', 'an array of one or more numbers', scores);
  for (const score of scores) if (!Number.isFinite(score)) refuse('a score', 'a finite number', score);
}

/** Uniform numbers in [0, 1): a Weyl sequence through MurmurHash3's finalizer. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
