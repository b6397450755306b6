import type { Method } from './methods/index.js';
import type { PaperOptions } from './papers/options.js';
import type { SalienceModel } from './salience/model.js';
import type { Budget } from './types.js';

export interface Choice extends PaperOptions {
  /** Default: `salience`. */
  method?: Method;
  /** Default: 100 words. */
  budget?: Budget;
  /** What the summary should be about. Only `salience` and `mmr` take one. */
  query?: string;
  /** For `salience`: coefficients of your own fitting, or `plain` for unfitted counts. Default: the built-in model. */
  model?: SalienceModel | 'plain';
}

export const defaults = { method: 'salience', budget: { words: 100 } } as const satisfies Choice;
