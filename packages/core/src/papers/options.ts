import type {
  CentralityOptions,
  LexRankOptions,
  MmrOptions,
  PhraseOptions,
  RandomOptions,
} from '@infodist/baselines';
import type { Level } from '@infodist/elements/entities';
import { OptionError, shown } from '../errors.js';

export type PhraseThresholds = Pick<PhraseOptions, 'minCount' | 'minBits'>;

/** The options of the methods other than `salience`. Each method passes over those of the others. */
export interface PaperOptions
  extends PhraseThresholds,
    RandomOptions,
    Pick<CentralityOptions, 'minWords' | 'positionWeight' | 'maxSimilarity'>,
    Pick<LexRankOptions, 'threshold' | 'continuous'>,
    Pick<MmrOptions, 'lambda'> {
  /** φ, in bits from 0 up: a sentence this near a known one is dropped. Raising it drops more. */
  phi?: number;
  /** What `coding`, and its φ filter, take for elements. */
  level?: Level;
  /** For `coding`, K(T) = w(T): words and names with their weights, from 0 up. Any other element weighs 0. */
  weights?: Readonly<Record<string, number>>;
  /** For `coding`, K(T) = w(T): a pyramid's contributors. An element weighs 1 for each that holds it. */
  contributors?: readonly string[];
  /** `topic` keeps the sentences that name a topic entity. Default: `topic` for `coding`, else `all`. */
  candidates?: 'topic' | 'all';
}

export const paperDefaults = {
  /** By estimator, tuned by ROUGE-1 on DUC 2007's B clusters. `phrases` and the baselines use that of `coding`. */
  phi: { coding: 100, compression: 500 },
  /** It scores best. Distances default to `normalized`. */
  level: 'entities',
} as const;

export const levels: readonly Level[] = ['words', 'entities', 'normalized'];

export function checkOneOf(name: string, value: unknown, allowed: readonly string[]): void {
  if (value === undefined || allowed.includes(value as string)) return;
  throw new OptionError(`${name} must be one of ${allowed.join(', ')}; got ${shown(value)}`);
}

export function checkAmount(name: string, value: unknown): void {
  if (Number.isFinite(value) && Number(value) >= 0) return;
  throw new OptionError(`${name} must be a number from 0 up; got ${shown(value)}`);
}

/** The options that say which sentences a method may choose from. */
export function checkNarrowing({ phi = 0, level, candidates }: PaperOptions): void {
  checkAmount('phi', phi);
  checkOneOf('level', level, levels);
  checkOneOf('candidates', candidates, ['topic', 'all']);
}

/** `@infodist/baselines` checks its own options, and refuses with a RangeError. */
export function withOptionErrors<Result>(run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw error instanceof RangeError ? new OptionError(error.message) : error;
  }
}
