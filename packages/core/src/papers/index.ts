export { type Background, serializeBackground } from '@infodist/kolmogorov-approx';
export { buildBackground, parseBackground } from './background.js';
export { type DistanceOptions, type Distances, distances, estimators } from './distances.js';
export { levels, type PaperOptions, paperDefaults } from './options.js';
export { type Phrase, phrases } from './phrases.js';
