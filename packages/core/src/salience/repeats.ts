import type { Word } from '@infodist/elements';
import type { Sentence } from '../analyze.js';

/** What a sentence says: its content words, by term. */
export type Gist = ReadonlyMap<number, Word>;

export const gistOf = ({ words }: Sentence): Gist =>
  new Map(words.filter(({ stop, role }) => !stop && role !== 'reporting').map((word) => [word.term, word]));

/** The words of `a` that `b` lacks. */
const beyond = (a: Gist, b: Gist) => [...a.values()].filter(({ term }) => !b.has(term));

/** Whether both have three words in a row of which a later one is an English past tense: "tugs pulled the ferry". */
function tellOneDeed(a: Gist, b: Gist): boolean {
  const [words, order] = [[...a.values()], [...b.keys()]];
  return words.slice(2).some((_, at) => {
    const run = words.slice(at, at + 3);
    const start = order.indexOf(run[0]!.term);
    return (
      run.every(({ term }, step) => order[start + step] === term) &&
      run.slice(1).some(({ text }) => text.endsWith('ed'))
    );
  });
}

/** Two sentences say much the same when they share over half of the shorter one's content words, or a deed and a third. */
export function overlaps(a: Gist, b: Gist): boolean {
  if (a.size > b.size) return overlaps(b, a);
  let shared = 0;
  for (const term of a.keys()) if (b.has(term)) shared++;
  return 2 * shared > a.size || (3 * shared > a.size && tellOneDeed(a, b));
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
