export type { Claim } from './claims.js';
export { agree, counterpart, type Reported } from './compare-claims.js';
export { denialOf } from './denial.js';
export { mix as mixHash } from './hash.js';
export { holds } from './holds.js';
export { type Statement, statementReader } from './statement.js';
export { type Topic, topicOf } from './topic.js';
