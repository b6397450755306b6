import { isUnspaced, segmentWords } from './unspaced.js';

/** Anything but single spaces between words of the Latin, Greek and Cyrillic alphabets. */
const irregular = /[^ -~\xa1-\u052f‘-”–—]|^ | $| {2}|^$/;

/** Words as a budget counts them: between white space, or by `Intl.Segmenter` in scripts without spaces. */
export function countWords(text: string): number {
  if (irregular.test(text)) {
    const runs: string[] = text.match(/\S+/g) ?? [];
    return runs.reduce((count, run) => count + (isUnspaced(run) ? segmentWords(run).length : 1), 0);
  }
  let count = 1;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === 32) count++;
  return count;
}
