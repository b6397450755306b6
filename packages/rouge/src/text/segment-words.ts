/** `Intl.Segmenter` takes time quadratic in its input, so it is given this many code units at once. */
const WINDOW = 500;
/** Words this near the end of a window may be cut or misread, and are left to the next window. */
const MARGIN = 50;

let segmenter: Intl.Segmenter | undefined;

/** The words of text without spaces, each with its offset, in linear time. */
export function* segmentWords(text: string): Generator<{ word: string; start: number }> {
  // A fixed locale keeps the machine's own out of the result; dictionaries are chosen by script.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  for (let start = 0; start < text.length; ) {
    const isLast = start + WINDOW >= text.length;
    for (const { segment, index, isWordLike } of segmenter.segment(text.slice(start, start + WINDOW))) {
      if (!isLast && index > 0 && index + segment.length > WINDOW - MARGIN) break;
      if (isWordLike) yield { word: segment, start };
      start += segment.length;
    }
  }
}
