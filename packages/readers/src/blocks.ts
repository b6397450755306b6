import { oneLine } from './one-line.js';

/** A stretch of text that no sentence runs into or out of. */
export interface Block {
  text: string;
  /** `title` is a top-level heading; an `aside`, such as a table cell, is kept only where it is prose. */
  kind?: 'title' | 'aside';
}

export const endsSentence = (text: string) =>
  /\p{Sentence_Terminal}[\p{Pf}\p{Pe}"']*\s*$/u.test(text.slice(-10));

/** Tables hold figures and labels, but they are also used to lay out whole articles. */
const isProse = (text: string) => (text.length > 15 && endsSentence(text)) || text.length > 100;

/** Blocks with blank lines between. An opening heading that is the title leaves the text, as in a CSV row. */
export function joinBlocks(blocks: Block[], knownTitle?: string): { text: string; title?: string } {
  const kept = blocks
    .map(({ text, kind }) => ({ text: tidy(text), kind }))
    .filter(({ text, kind }) => text && (kind !== 'aside' || isProse(text)));
  const opening = oneLine(kept[0]?.text ?? '');
  const title = knownTitle || (kept[0]?.kind === 'title' ? opening : undefined);
  if (opening === title && kept.length > 1) kept.shift();
  return { text: kept.map(({ text }) => text).join('\n\n'), title };
}

/** Single spaces, and no soft hyphens, which would split words for a tokenizer. */
const tidy = (text: string) =>
  text
    .replaceAll('\u00ad', '')
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .replace(/ \n ?|\n /g, '\n')
    .trim();
