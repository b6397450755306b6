import type { Allowance } from '../allowance.js';
import type { Analysis, Sentence } from '../analyze.js';
import type { Choice } from '../choice.js';
import type { Reason, Summary } from '../types.js';

export interface Outcome extends Pick<Summary, 'changes' | 'coverage' | 'search'> {
  /** In reading order. Empty only if nothing is new. */
  sentences: Sentence[];
  /** One for each sentence. */
  reasons?: Reason[];
}

/** The shape of every method. */
export type Summarizer = (
  analysis: Analysis,
  allowance: Allowance,
  choice: Choice,
) => Outcome | Promise<Outcome>;
