import { isUnspaced, segmentWords } from './unspaced.js';

/** Words as a budget counts them: between white space, or by `Intl.Segmenter` in scripts without spaces. */
export function countWords(text: string): number {
  const runs: string[] = text.match(/\S+/g) ?? [];
  if (!isUnspaced(text)) return runs.length;
  return runs.reduce((count, run) => count + (isUnspaced(run) ? segmentWords(run).length : 1), 0);
}
