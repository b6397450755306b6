export type { RougeOptions } from './options.js';
export { rouge } from './rouge.js';
export { rougeSettings } from './rouge-settings.js';
export type { Score } from './score.js';
export { bootstrapInterval, type Interval } from './statistics/bootstrap-interval.js';
export { type PairedTest, pairedTest } from './statistics/paired-test.js';
export type { ResamplingOptions } from './statistics/resampling.js';
export { stem } from './text/stem.js';
