import { paperSummarizers } from '../papers/summarizers.js';
import type { Summarizer } from './summarizer.js';

/** Each method's code, and the tables and WASM behind it, load on first use. */
export const summarizers = {
  salience: async () => (await import('./salience.js')).salience,
  ...paperSummarizers,
} satisfies Record<string, () => Promise<Summarizer>>;

export type Method = keyof typeof summarizers;

export const methods = Object.keys(summarizers) as Method[];

/** The methods that take a query. */
export const queryMethods: readonly Method[] = ['salience', 'mmr'];
