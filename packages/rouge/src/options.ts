import { refuse } from './refuse.js';
import { withDefaults } from './with-defaults.js';

export interface Settings {
  /** Such as `rouge-2`, `rouge-l`, `rouge-w-1.2` or `rouge-su4`. Default: ROUGE-1, -2 and -L. */
  metrics: readonly string[];
  /** Lets the forms of an English word match each other, which raises scores. Default: false. */
  stem: boolean;
  /** Keeps only this many words of the candidate, and of each reference. Default: all. */
  wordLimit: number | undefined;
  /** `average` (default) pools counts over the references; `best` takes the one with the best recall. */
  combine: 'average' | 'best';
  /** Takes the mean over each way of leaving out one reference, if there are several. Default: false. */
  jackknife: boolean;
  /** `unicode` (default) reads every script; `ascii` reads only a-z and 0-9, as ROUGE-1.5.5 does. */
  tokenizer: 'unicode' | 'ascii';
}

export type RougeOptions = Partial<Settings>;

const DEFAULTS: Settings = {
  metrics: ['rouge-1', 'rouge-2', 'rouge-l'],
  stem: false,
  wordLimit: undefined,
  combine: 'average',
  jackknife: false,
  tokenizer: 'unicode',
};

export function resolveOptions(options: RougeOptions): Settings {
  const settings = withDefaults(options, DEFAULTS);
  const { metrics, stem, wordLimit, combine, jackknife, tokenizer } = settings;
  if (!Array.isArray(metrics) || metrics.length === 0)
    refuse('metrics', 'an array of one or more names', metrics);
  if (typeof stem !== 'boolean') refuse('stem', 'true or false', stem);
  if (wordLimit !== undefined && !(Number.isInteger(wordLimit) && wordLimit > 0)) {
    refuse('wordLimit', 'a positive integer', wordLimit);
  }
  if (combine !== 'average' && combine !== 'best') refuse('combine', '"average" or "best"', combine);
  if (typeof jackknife !== 'boolean') refuse('jackknife', 'true or false', jackknife);
  if (tokenizer !== 'unicode' && tokenizer !== 'ascii')
    refuse('tokenizer', '"unicode" or "ascii"', tokenizer);
  return settings;
}
