interface Span {
  start: number;
  end: number;
  novelty?: number;
}

/** A stretch of text, inside `span` or between spans. */
export interface Piece {
  start: number;
  end: number;
  span?: Span;
}

/** Cuts a text, from one offset to another, at blank lines and at the ends of spans, which must not overlap. */
export function paragraphsOf(text: string, spans: Span[], from: number, to: number): Piece[][] {
  const paragraphs: Piece[][] = [[]];
  let at = from;
  const fill = (end: number, span?: Span) => {
    if (end > at) paragraphs.at(-1)!.push({ start: at, end, span });
    at = Math.max(at, end);
  };
  const fillGap = (end: number) => {
    const start = at;
    for (const { index, 0: blank } of text.slice(start, end).matchAll(/\n[^\S\n]*\n\s*/g)) {
      fill(start + index);
      at += blank.length;
      paragraphs.push([]);
    }
    fill(end);
  };
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    fillGap(span.start);
    // The last sentence is shown to its end, unless it is longer than all the rest.
    fill(Math.min(span.end, to + (to - from)), span);
  }
  fillGap(to);
  return paragraphs.filter((pieces) => pieces.length > 0);
}
