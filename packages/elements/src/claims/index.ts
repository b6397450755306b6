export { agree } from './agree.js';
export type { Claim } from './claims.js';
export { counterpart } from './counterpart.js';
export { denialOf } from './denial.js';
export { mix as mixHash } from './hash.js';
export { holds } from './holds.js';
export type { Reported } from './other-words.js';
export type { Statement } from './statement.js';
export { StatementReader } from './statement-reader.js';
