import { ABSENT } from '../text/vocabulary.js';
import { clippedHits, type Metric } from './metric.js';
import { NONE, occurrences } from './occurrences.js';

/** The ordered pairs of a text, listed by first token so that they need never be held all at once. */
function skipBigrams(tokens: number[], ids: number, skip: number) {
  const { first, next } = occurrences(tokens, ids);
  const reach = Math.min(skip + 1, tokens.length);
  return {
    size: reach * tokens.length - (reach * (reach + 1)) / 2,
    /** Calls `visit` with the second token of pairs that start with `head`, and how many pairs end there. */
    forEachAfter(head: number, visit: (tail: number, pairs: number) => void): void {
      // `opening` and `closing` are the next heads to come within reach of a position, and to leave it.
      let opening = first[head]!;
      let closing = opening;
      let open = 0;
      for (let at = opening; at !== NONE && at + 1 < tokens.length; at = open > 0 ? at + 1 : opening) {
        if (at === opening) {
          open++;
          opening = next[opening]!;
        }
        visit(tokens[at + 1]!, open);
        if (at + 1 === closing + reach) {
          open--;
          closing = next[closing]!;
        }
      }
    },
  };
}

/** ROUGE-S (Lin 2004): ordered pairs with up to `skip` tokens between. ROUGE-SU adds unigrams. */
export function rougeS(skip: number, withUnigrams: boolean): Metric {
  return {
    prepare({ tokens, counts }) {
      const ours = skipBigrams(tokens, counts.length, skip);
      const unused = new Array<number>(counts.length).fill(0);
      // ROUGE-1.5.5 leaves out the last token's unigram.
      const unigramsOf = (text: number[]) => (withUnigrams ? text.slice(0, -1) : []);
      const ourUnigrams = unigramsOf(tokens);
      const unigramCounts = unused.slice();
      for (const token of ourUnigrams) unigramCounts[token]!++;

      return (reference) => {
        const theirs = skipBigrams(reference.tokens, counts.length, skip);
        const theirUnigrams = unigramsOf(reference.tokens);
        let hits = clippedHits(theirUnigrams, unigramCounts);
        const offer = (tail: number, pairs: number) => {
          unused[tail]! += pairs;
        };
        const take = (tail: number, pairs: number) => {
          const taken = Math.min(unused[tail]!, pairs);
          unused[tail]! -= taken;
          hits += taken;
        };
        const clear = (tail: number) => {
          unused[tail] = 0;
        };
        for (const head of new Set(reference.tokens)) {
          if (head === ABSENT) continue;
          ours.forEachAfter(head, offer);
          theirs.forEachAfter(head, take);
          ours.forEachAfter(head, clear);
        }
        return {
          hits,
          candidate: ours.size + ourUnigrams.length,
          reference: theirs.size + theirUnigrams.length,
        };
      };
    },
    maxPairs: skip > 100 ? 1e10 : undefined,
  };
}
