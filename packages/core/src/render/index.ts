export { type Cited, type Outline, outline } from './outline.js';
export { printable } from './printable.js';
export { toMarkdown } from './to-markdown.js';
