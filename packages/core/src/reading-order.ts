import type { Sentence } from './analyze.js';

const timeOf = ({ source }: Sentence) => source.time ?? Number.MAX_SAFE_INTEGER;

/** By date, with undated documents last; then as the documents were given; then as each document has them. */
export const readingOrder = (sentences: readonly Sentence[]): Sentence[] =>
  sentences.toSorted((a, b) => timeOf(a) - timeOf(b) || a.index - b.index);
