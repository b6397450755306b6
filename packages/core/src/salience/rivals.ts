import type { Sentence } from '../analyze.js';

/** Up to this many sentences, any one may be compared with any other. */
const compareAll = 2000;
/** Beyond that, a sentence meets the others in its groups, which are kept to this size. */
const groupSize = 30;

/**
 * For a long list, the places of the sentences that one of them might repeat: those that share one of its
 * three rarest repeated words. That keeps the work linear, and finds close copies.
 */
export function rivalsAmong(
  sentences: readonly Sentence[],
  count: Float32Array,
): ((place: number) => number[]) | undefined {
  if (sentences.length <= compareAll) return undefined;
  const open = new Map<number, number[]>();
  const groups = sentences.map(({ words }, place) => {
    const terms = new Set(words.filter(({ term }) => count[term]! > 1).map(({ term }) => term));
    return [...terms]
      .sort((a, b) => count[a]! - count[b]! || a - b)
      .slice(0, 3)
      .map((term) => {
        if ((open.get(term)?.length ?? groupSize) === groupSize) open.set(term, []);
        open.get(term)!.push(place);
        return open.get(term)!;
      });
  });
  return (place) => groups[place]!.flat();
}
