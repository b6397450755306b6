import { endsSentence } from '../blocks.js';
import { commonest, type Line } from './page-lines.js';

/** The share of a page's height, at the top and at the bottom, in which headers and footers lie. */
const margin = 0.15;

const pageNumber = /^\W*(?:page |p\. ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d+)?\W*$/i;

/** All lines but headers, footers and page numbers. */
export function withoutFurniture(pages: Line[][]): Line[] {
  const lines = pages.flat();
  const bodySize = commonest(lines, ({ size }) => size) ?? 0;
  const edges = pages.flatMap((page) => {
    const downwards = page.toSorted((a, b) => a.baseline - b.baseline);
    return [setApart(downwards), setApart(downwards.toReversed())];
  });
  const pagesWith = new Map<string, Set<number>>();
  for (const line of edges.flat()) {
    for (const key of keysOf(line)) pagesWith.set(key, (pagesWith.get(key) ?? new Set()).add(line.page));
  }
  const repeats = (line: Line) => keysOf(line).some((key) => pagesWith.get(key)!.size > 1);
  // A header on a single page has nothing to match, but is a short label in small print or above the title.
  const title = pages[0]?.slice(0, 4).find(({ size }) => size > 1.15 * bodySize);
  const isLabel = ({ text, size, page, baseline }: Line) =>
    (size < bodySize || (size === bodySize && page === 1 && baseline < (title?.baseline ?? 0))) &&
    text.length < 80 &&
    !endsSentence(text);
  const furniture = new Set(
    edges.flatMap((edge) =>
      edge.filter(
        (line) => repeats(line) || pageNumber.test(line.text) || (line === edge[0] && isLabel(line)),
      ),
    ),
  );
  return lines.filter((line) => !furniture.has(line));
}

/** Up to three lines, from the edge of the page inwards, with a gap between them and the rest. */
function setApart(inwards: Line[]): Line[] {
  const count = inwards.slice(0, 3).findLastIndex((line, i) => {
    const next = inwards[i + 1];
    const fromEdge = Math.min(line.baseline, line.pageHeight - line.baseline) / line.pageHeight;
    return fromEdge < margin && next && Math.abs(next.baseline - line.baseline) > 1.4 * line.size;
  });
  return inwards.slice(0, count + 1);
}

/** A header repeats at one height, unchanged or with a number that keeps step with the pages. */
function keysOf({ text, baseline, page }: Line): string[] {
  const numbered = [...text.matchAll(/\d+/g)]
    .slice(0, 10)
    .map(
      ({ 0: digits, index }) =>
        `${text.slice(0, index)}#${Number(digits) - page}${text.slice(index + digits.length)}`,
    );
  return [text, ...numbered].map((key) => `${Math.round(baseline)} ${key}`);
}
