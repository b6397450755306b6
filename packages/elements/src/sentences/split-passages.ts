import type { Span } from './span.js';

const paragraph =
  /\S[^\n\r\u2028\u2029]*(?:(?:\r\n?|[\n\u2028])[^\S\n\r\u2028\u2029]*\S[^\n\r\u2028\u2029]*){0,2000}/g;
const line = /\S[^\n\r\u2028]*/g;
const bullet = /^(?:[-*+•◦▪‣]|#{1,6}|\(?\d{1,3}[.)])\s|^(?:・|\d\d?、)/;
const stamp = /^\[?(?:\d\d?:\d\d|\d{4}-\d\d-\d\d|\p{Lu}\p{Ll}{2} +\d\d? \d\d:\d\d|[A-Z]{4,5}\])/u;
const label = /^(?:\p{Lu}[\p{L}.'-]*(?: \p{L}[\p{L}.'-]*){0,2}|\p{Ll}+):\s/u;
const finished = /[\p{Sentence_Terminal}…]["'”’»)\]]*$/u;
const unfinished = /(?:[,;(–—-]| (?:the|an?|of|to|and|or|in|for|with|by|from|that))$/;
const lowerCase = /^\p{Ll}/u;
/** No one wraps text wider than this. */
const widestWrap = 160;

/** Says, of each line after the first, whether it starts an item of its own or continues a wrapped one. */
function itemTest(lines: string[]): (index: number) => boolean {
  const markers = [bullet, stamp, label].filter((marker) => {
    const marked = lines.filter((text) => marker.test(text)).length;
    return marked >= (marker === bullet ? 2 : Math.max(2, lines.length / 3));
  });
  const width = Math.max(...lines.map((text) => text.length));
  const prose = lines.filter((text) => /\p{Sentence_Terminal}(?!\d)/u.test(text)).length > lines.length / 8;
  const jottings = !finished.test(lines.at(-1)!) && (!prose || lowerCase.test(lines[0]!));

  return (index) => {
    const previous = lines[index - 1]!;
    const text = lines[index]!;
    if (markers.some((marker) => marker.test(text)) || /^#+ /.test(previous)) return true;
    if (previous.endsWith(':') && (bullet.test(text) || text.startsWith('>'))) return true;
    if (unfinished.test(previous)) return false;
    if (lowerCase.test(text))
      return (
        jottings && (lowerCase.test(lines[0]!) || (lowerCase.test(previous) && lines.length > 3 && !prose))
      );
    if (jottings || previous.length > widestWrap) return true;
    // A wrap happens only where the next word would not have fitted.
    const nextWord = /^\S{0,20}/.exec(text)![0];
    return previous.length + nextWord.length < 0.8 * width;
  };
}

/** The stretches that no sentence crosses: paragraphs, and within them headings, list items and log lines. */
export function* splitPassages(text: string): Generator<Span> {
  for (const { 0: block, index: offset } of text.matchAll(paragraph)) {
    let start = offset;
    if (/[\n\r\u2028]/.test(block)) {
      const found = [...block.matchAll(line)];
      const lines = found.map(([content]) => content.trimEnd());
      const startsItem = itemTest(lines);
      for (let index = 1; index < lines.length; index++) {
        if (!startsItem(index)) continue;
        yield { start, end: offset + found[index - 1]!.index + lines[index - 1]!.length };
        start = offset + found[index]!.index;
      }
    }
    yield { start, end: offset + block.trimEnd().length };
  }
}
