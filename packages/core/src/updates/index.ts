export { type Novelty, novelty } from './novelty.js';
