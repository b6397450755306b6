import type { getDocumentProxy } from 'unpdf';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Content = Awaited<ReturnType<Awaited<ReturnType<Pdf['getPage']>>['getTextContent']>>;

/** Lengths are in points, from the top left corner of the page as it is shown. */
export interface Line {
  /** A tab stands for a gap too wide to be a space. */
  text: string;
  page: number;
  pageHeight: number;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Undefined where the line mixes fonts. */
  font?: string;
  isMonospaced: boolean;
}

/** A page's lines in the order of drawing, which is the order of reading in all but rare files. */
export async function pageLines(pdf: Pdf, number: number, count: (piece: string) => void): Promise<Line[]> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const lines: Line[] = [];
  const styles: Content['styles'] = {};
  const reader: ReadableStreamDefaultReader<Content> = page.streamTextContent().getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    Object.assign(styles, chunk.value.styles);
    for (const item of chunk.value.items) {
      if (!('str' in item)) continue;
      count(item.str);
      if (!item.str.trim()) continue;
      const [, , skew, height, x, y] = item.transform;
      const [left, baseline] = viewport.convertToViewportPoint(x, y);
      append(lines, {
        text: item.str,
        page: number,
        pageHeight: viewport.height,
        left,
        right: left + item.width,
        baseline,
        size: Math.round(Math.hypot(skew, height) * 2) / 2,
        font: item.fontName,
        isMonospaced: styles[item.fontName]?.fontFamily === 'monospace',
      });
    }
  }
  page.cleanup();
  return lines;
}

function append(lines: Line[], piece: Line): void {
  const line = lines.at(-1);
  if (!line || Math.abs(piece.baseline - line.baseline) > 0.6 * Math.max(line.size, piece.size)) {
    lines.push(piece);
    return;
  }
  const gap = Math.max(piece.left - line.right, line.left - piece.right) / line.size;
  const isRaised = piece.size < 0.85 * line.size && piece.baseline < line.baseline;
  // A raised number after punctuation or a word marks a note; after a unit or a digit it is a power.
  const isNoteMark =
    isRaised && /^[\d,–*†]+$/.test(piece.text) && /(\p{P}|\p{L}{4})$/u.test(line.text.slice(-4));
  if (piece.text.length > line.text.length)
    Object.assign(line, { size: piece.size, baseline: piece.baseline });

  if (!isNoteMark) line.text += (gap > 2 ? '\t' : gap > 0.12 ? ' ' : '') + piece.text;
  line.left = Math.min(line.left, piece.left);
  line.right = Math.max(line.right, piece.right);
  line.isMonospaced &&= piece.isMonospaced;
  if (line.font !== piece.font) line.font = undefined;
}

/** The value that most characters have. */
export function commonest<T>(
  lines: Line[],
  valueAt: (line: Line, i: number) => T | undefined,
): T | undefined {
  const weights = new Map<T, number>();
  for (const [i, line] of lines.entries()) {
    const value = valueAt(line, i);
    if (value !== undefined) weights.set(value, (weights.get(value) ?? 0) + line.text.length);
  }
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}
