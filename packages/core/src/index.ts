export { type Analysis, analyze } from './analyze.js';
export { type Choice, defaults } from './choice.js';
export { InputError, OptionError } from './errors.js';
export { type Method, methods, queryMethods } from './methods/index.js';
export * from './papers/index.js';
export { select, summarize } from './select.js';
export * from './story/index.js';
export type { Budget, Change, Document, Input, Quote, Reason, Summary } from './types.js';
export * from './updates/index.js';
