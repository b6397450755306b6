import type { Word } from '@infodist/elements';
import type { Sentence } from '../analyze.js';

/** What a sentence says: its content words, by term. */
export type Gist = ReadonlyMap<number, Word>;

export const gistOf = ({ words }: Sentence): Gist =>
  new Map(words.filter(({ stop, role }) => !stop && role !== 'reporting').map((word) => [word.term, word]));

/** The words of `a` that `b` lacks. */
const beyond = (a: Gist, b: Gist) => [...a.values()].filter(({ term }) => !b.has(term));

/** How many words of `a`, names aside, follow the same word in `b`. */
function sharedWording(a: Gist, b: Gist): number {
  const order = [...b.keys()];
  const words = [...a.values()];
  const follows = ({ term, capitalized }: Word, at: number) =>
    !capitalized && order[order.indexOf(term) - 1] === words[at]!.term;
  return words.slice(1).filter(follows).length;
}

/** Two sentences say much the same when they share over half of the shorter one's content words, or nearly half and some wording. */
export function overlaps(a: Gist, b: Gist): boolean {
  if (a.size > b.size) return overlaps(b, a);
  let shared = 0;
  for (const term of a.keys()) if (b.has(term)) shared++;
  return shared > 0.5 * a.size || (shared >= 0.45 * a.size && sharedWording(a, b) >= 2);
}

/** Whether two overlapping sentences still make different points, so that both belong if there is room. */
export function differ(a: Gist, b: Gist, sameSource: boolean): boolean {
  const own = [beyond(a, b), beyond(b, a)] as const;
  const eachHas = (test: (word: Word) => boolean) => own.every((words) => words.some(test));
  const most = Math.max(own[0].length, own[1].length);
  return (
    2 * most >= Math.max(a.size, b.size) ||
    own.filter((words) => words.some(({ role }) => role === 'negation')).length === 1 ||
    eachHas(({ role }) => role === 'number') ||
    // One writer does not say a thing twice, and a single swapped word is no rewording.
    eachHas(({ capitalized }) => sameSource || most === 1 || (capitalized && most <= 3))
  );
}
