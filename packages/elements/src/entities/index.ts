export { elementsOf, type Level } from './elements-of.js';
export { findEntities } from './find-entities.js';
export type { Element, Entity, EntityKind, Mention, ReadDocument, ReadSentence } from './types.js';
