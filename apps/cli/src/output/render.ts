export { type Cited, type Outline, outline, printable } from '../../../../packages/core/src/render/index.js';
