export { type Background, type Counts, countBackground } from './background/background.js';
export { BackgroundError, parseBackground, serializeBackground } from './background/background-file.js';
export { codeLengths, lengthPrior } from './background/code-lengths.js';
export { codingEstimator } from './coding-estimator.js';
export { type Comparison, compareAll } from './compare-all.js';
export { type Compressor, compressionEstimator } from './compression-estimator.js';
export { complexity, maxDistance, normalizedDistance } from './distance.js';
export type { Estimator } from './estimator.js';
export { farFromAll } from './far-from-all.js';
