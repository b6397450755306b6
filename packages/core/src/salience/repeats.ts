import type { Word } from '@infodist/elements';
import type { Sentence } from '../analyze.js';

/** What a sentence says: its content words, by term. */
export type Gist = ReadonlyMap<number, Word>;

export const gistOf = ({ words }: Sentence): Gist =>
  new Map(words.filter(({ stop, role }) => !stop && role !== 'reporting').map((word) => [word.term, word]));

/** The words of `a` that `b` lacks. */
const beyond = (a: Gist, b: Gist) => [...a.values()].filter(({ term }) => !b.has(term));

/** A guess, and for English alone. */
const isPastTense = ({ text }: Word) => text.endsWith('ed');

/** Whether both have three words in a row of which a later one is a past tense: "tugs pulled the ferry". */
function tellOneDeed(a: Gist, b: Gist): boolean {
  const [words, order] = [[...a.values()], [...b.keys()]];
  return words.slice(2).some((_, at) => {
    const run = words.slice(at, at + 3);
    const start = order.indexOf(run[0]!.term);
    return run.every(({ term }, step) => order[start + step] === term) && run.slice(1).some(isPastTense);
  });
}

/** Two sentences say much the same when they share over half of the shorter one's content words, or a deed and a third. */
export function overlaps(a: Gist, b: Gist): boolean {
  if (a.size > b.size) return overlaps(b, a);
  let shared = 0;
  for (const term of a.keys()) if (b.has(term)) shared++;
  return 2 * shared > a.size || (3 * shared > a.size && tellOneDeed(a, b));
}

/** How many places hold different words, where two sentences are as long as each other. */
const swapsBetween = (a: Sentence, b: Sentence) =>
  a.words.length === b.words.length
    ? a.words.filter(({ stem }, at) => stem !== b.words[at]!.stem).length
    : Infinity;

/** Whether two overlapping sentences still make different points, so that both belong if there is room. */
export function differ(first: Sentence, second: Sentence, a: Gist, b: Gist): boolean {
  const swaps = swapsBetween(first, second);
  // One writer does not say a thing twice.
  if (first.source === second.source) return swaps > 0;
  const own = [beyond(a, b), beyond(b, a)] as const;
  const eachHas = (test: (word: Word) => boolean) => own.every((words) => words.some(test));
  const most = Math.max(own[0].length, own[1].length);
  // "For" is not "against", and "A owes B" is not "B owes A".
  if (most === 0) return swaps === 1 || swaps === 2;
  return (
    2 * most >= Math.max(a.size, b.size) ||
    own.filter((words) => words.some(({ role }) => role === 'negation')).length === 1 ||
    eachHas(({ role }) => role === 'number') ||
    // A single swapped word is no rewording.
    eachHas(
      (word) =>
        most === 1 || (word.capitalized && most <= 3) || (isPastTense(word) && own.flat().length <= 3),
    )
  );
}
