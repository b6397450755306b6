import { endsSentence } from './ends-sentence.js';
import { leadIn } from './lead-in.js';
import type { Span } from './span.js';
import { splitPassages } from './split-passages.js';

export interface SentenceSpan extends Span {
  /** The text from `start` to `end`, with white space collapsed. */
  text: string;
  /** The number of its paragraph, list item or log line, from 0. */
  passage: number;
  /** The mark that opened its passage, if any: a list's bullet or number, or a heading's `#`. */
  mark: 'bullet' | 'heading' | undefined;
}

const wideCloser = `[”’」』）】》"')]`;
/** A Japanese quotation runs on into its "と", and a Chinese one into "he said". */
const runsOn = '(?<=[」』）])[とっ]|(?<=”)[^。！？“”]{0,8}[说道问]。';
const sureEnds = [
  `[。！？｡।॥។။]{1,9}${wideCloser}{0,6}(?![。！？]|${wideCloser}|${runsOn})`,
  '[．.!?](?<=[ぁ-鿿].)(?=[ぁ-鿿])',
  // Greek asks with a semicolon.
  String.raw`;(?<=[ά-ώ];)(?=\s[Ά-Ϋ])`,
  // Thai and Lao have no mark, and put a space after a long run of letters.
  String.raw`[ก-໿](?=\s\D)(?<=[ก-໿]{25})`,
];
const possibleEnd = String.raw`(?<![.!?…])[.!?…؟۔։።\u037e]+(?:["'”’“»«)\]]|\[\d{1,3}\]|\s(?:»|''|”)(?=\s|$)){0,6}`;
/** What surely ends a sentence, or else a mark and a space that may. Both take their closers. */
const terminator = new RegExp(String.raw`(${sureEnds.join('|')})\s*|(${possibleEnd})\s+`, 'g');
const looseSpace = /[^\S ]| {2}/;

const collapseSpace = (text: string): string => (looseSpace.test(text) ? text.replace(/\s+/g, ' ') : text);

/**
 * The sentences of a text in any language. A blank line always ends one, and a line wrap never does.
 * Bullets and wire datelines belong to no sentence.
 */
export function splitSentences(text: string): SentenceSpan[] {
  const sentences: SentenceSpan[] = [];
  let passage = 0;
  for (const span of splitPassages(text)) {
    const content = text.slice(span.start, span.end);
    let { length: start, mark } = leadIn(content);
    const add = (end: number) => {
      const quoted = collapseSpace(content.slice(start, end));
      sentences.push({ text: quoted, start: span.start + start, end: span.start + end, passage, mark });
    };

    terminator.lastIndex = start;
    for (let match = terminator.exec(content); match; match = terminator.exec(content)) {
      const [, sure, stop = sure!] = match;
      const next = terminator.lastIndex;
      if (sure || endsSentence(content.slice(start, match.index), stop, content.slice(next, next + 48))) {
        add(match.index + stop.length);
        start = next;
      }
    }
    if (start < content.length) add(content.length);
    passage++;
  }
  return sentences;
}
