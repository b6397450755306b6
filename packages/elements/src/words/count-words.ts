import { isUnspaced, segmentWords } from './unspaced.js';

/** Anything but spaces, and the signs of the Latin, Greek and Cyrillic alphabets. */
const irregular = /[^ -~\xa1-\u052f‘-”–—]/;

/** Words as a budget counts them: between white space, or by `Intl.Segmenter` in scripts without spaces. */
export function countWords(text: string): number {
  if (irregular.test(text)) {
    const runs: string[] = text.match(/\S+/g) ?? [];
    return runs.reduce((count, run) => count + (isUnspaced(run) ? segmentWords(run).length : 1), 0);
  }
  let count = 0;
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf(' ', start);
    if (end < 0) return count + 1;
    if (end > start) count++;
  }
  return count;
}
