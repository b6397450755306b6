export { enumerateBlackBox, enumerateCoverage, enumerateDistance } from './enumerate.js';
export { type LazyGreedyOptions, lazyGreedy } from './lazy-greedy.js';
export { maximizeCoverage } from './maximize-coverage.js';
export { minimizeDistance } from './minimize-distance.js';
export type {
  BlackBoxProblem,
  CoverageProblem,
  DistanceProblem,
  Item,
  SearchOptions,
  Selection,
} from './types.js';
