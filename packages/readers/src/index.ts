export { decodeText } from './decode-text.js';
export { type Format, formats } from './format.js';
export { limits } from './limits.js';
export { readDocuments } from './read-documents.js';
export { ReadError } from './read-error.js';
export type { DateOrder, Document, ReadOptions } from './types.js';
