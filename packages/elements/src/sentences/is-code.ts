import type { Word } from '../words/lexicon.js';

const blob = /[A-Za-z\d+/=]{60}|[!-~]{250}/;
const statement =
  /^(?:(?:const|let|var) \w+ =|(?:function|def|func|fn) \w*\(|import .* from ['"]|#include|at \S+ ?\(.*:\d+|SELECT .* FROM |\$ \w|<\/?[a-z!][^>]*>.*>$|```|\}|[[{]\s?["{]|(?:sudo|npm|npx|pip|git|curl|docker|kubectl)(?: [a-z]+){0,2} -(?!.* [a-z]+\.$)|(?:https?:|www\.)\S+$)/;
const codeEnding = /(?:\{|\);|[;)] ?\})$/;
const logLine = /^(?:\[|(?:time|ts)="?)?\d\d(?:\d\d-|:)\d\d/;
const symbols = /[{}<>=|\\_^~[\]]/g;

/** Whether a sentence is source code, markup, an encoded blob, a bare link, or has no word at all. */
export function isCode(text: string, words: readonly Word[]): boolean {
  if (statement.test(text) || codeEnding.test(text.slice(-4))) return true;
  if (!words.some((word) => /\p{L}/u.test(word.text))) return true;
  if ((text.length > 9 * words.length || text.length > 250) && blob.test(text)) return true;
  const count = text.match(symbols)?.length ?? 0;
  return count > 5 && count > text.length / 12 && !logLine.test(text);
}
