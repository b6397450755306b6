import { ABSENT, Vocabulary } from '../text/vocabulary.js';
import { clippedHits, type Metric } from './metric.js';

/** Numbers each n-gram by the number of all but its last token, and that token, which is below `base`. */
function nGrams(tokens: number[], n: number, base: number, idOf: (key: number) => number): number[] {
  let grams = tokens;
  for (let last = 1; last < n; last++) {
    grams = grams.slice(0, -1);
    for (let i = 0; i < grams.length; i++) {
      const head = grams[i]!;
      const tail = tokens[i + last]!;
      grams[i] = head === ABSENT || tail === ABSENT ? ABSENT : idOf(head * base + tail);
    }
  }
  return grams;
}

/** ROUGE-N (Lin 2004): n-grams in common. They cross line ends. */
export function rougeN(n: number): Metric {
  return {
    prepare(candidate) {
      const base = candidate.counts.length;
      // Longer n-grams are numbered after the tokens, so that no two lengths share a number.
      const { add, find, counts } = new Vocabulary<number>(candidate.counts);
      const size = nGrams(candidate.tokens, n, base, add).length;
      return ({ tokens }) => {
        const grams = nGrams(tokens, n, base, find);
        return { hits: clippedHits(grams, counts), candidate: size, reference: grams.length };
      };
    },
  };
}
