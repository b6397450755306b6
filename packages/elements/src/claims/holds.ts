import type { Statement } from './statement.js';
import { is, type Token } from './tokens.js';

/** A stretch of the whole sentence. */
interface Run {
  start: number;
  end: number;
}

const mostRuns = 4;
/** Tiling takes quadratic time, so longer sentences must be equal. */
const longest = 250;

/** The part as runs of the whole, each the longest that is still free; nothing if that takes too many. */
function tile(whole: Token[], part: Token[]): Run[] | undefined {
  const runs: Run[] = [];
  const free = whole.map(({ key }): string | undefined => key);
  for (let done = 0; done < part.length; ) {
    let best = { start: 0, end: 0 };
    for (let start = 0; start < whole.length; start++) {
      let end = start;
      while (free[end] !== undefined && free[end] === part[done + end - start]?.key) end++;
      if (end - start > best.end - best.start) best = { start, end };
    }
    if (best.end === 0 || runs.push(best) > mostRuns) return undefined;
    free.fill(undefined, best.start, best.end);
    done += best.end - best.start;
  }
  return runs;
}

const hasVerb = (tokens: Token[]) => tokens.some(({ verb }) => verb);
/** "employs" may be a verb too, which only its place can show. */
const opensPredicate = ({ verb, word }: Token) => verb || (!word.capitalized && /[^s]s$/.test(word.form));
const isAttribution = (tokens: Token[]) =>
  (is(tokens.at(-1), 'saying') || is(tokens[0], 'saying') || tokens[0]!.key === 'according') &&
  tokens.every(({ mark, and }, index) => index === 0 || !(mark || and));

/** Whether the phrase at `start` limits what precedes it: "safe in mice", "approved for adults", "failed to pay". */
function restricts(whole: Token[], start: number): boolean {
  const [copula, last, { key }] = [whole[start - 2]?.key ?? '', whole[start - 1]!, whole[start]!];
  if (/^(?:after|because|since|following|despite|according)$/.test(key)) return false;
  if (key === 'when') return whole.slice(0, start).some((token) => is(token, 'modal') || token.key === 'is');
  if (last.verb && (key === 'to' || key === 'for')) return true;
  return (
    /^(?:is|are|remains?)$/.test(copula) ||
    (/^(?:was|were|be|been)$/.test(copula) && !last.verb && last.cues.length === 0)
  );
}

/** Whether what is left still means what it did without a stretch. */
function canDrop(whole: Token[], { start, end }: Run, denies: boolean): boolean {
  const dropped = whole.slice(start, end);
  const [first, last, next] = [dropped[0]!, dropped.at(-1)!, whole[end]];
  // An opening "x" is the tick in a task's box.
  if (dropped.some((token) => is(token, 'hedge')) || (start === 0 && first.key === 'x')) return false;
  if (!next && first.and && first.mark !== 'but') return true;
  if (dropped.some(({ negation }) => negation)) return false;
  // "No one died in the east wing" does not say that no one died.
  if (denies && !isAttribution(dropped) && !next?.and) return false;

  if (!first.mark && start > 0 && restricts(whole, start)) return false;

  if (!next) return first.mark !== '' || is(first, 'preposition') || is(first, 'but');
  if (start === 0)
    return next.mark !== '' || is(last, 'saying') || is(last, 'but') || (next.and && hasVerb(dropped));
  if (dropped.some(({ mark, and }, index) => index > 0 && (mark || and))) return false;
  if (next.and && opensPredicate(first) && opensPredicate(next)) {
    return !hasVerb(whole.slice(0, start)) && !dropped.some((token) => is(token, 'saying'));
  }
  if (first.mark) return next.mark === first.mark || next.mark === ')';
  return is(first, 'preposition') && !hasVerb(dropped) && (next.mark !== '' || next.and);
}

/** Whether two stretches can change places. Names and figures cannot: "A sued B" is not "B sued A". */
function canSwap(
  whole: Token[],
  [first, second]: [Run, Run],
  opening: boolean,
  closing: boolean,
  english: boolean,
): boolean {
  const [a, b] = [whole.slice(first.start, first.end), whole.slice(second.start, second.end)];
  const [openA, openB] = [a[0]!, b[0]!];
  if (opening && closing) {
    // Where verbs are unknown, a clause is told from a name by its length.
    if (openB.and && !openB.mark) return [a, b].every((side) => (english ? hasVerb(side) : side.length > 2));
    return (
      openB.mark !== '' ||
      is(a.at(-1), 'saying') ||
      is(openB, 'preposition') ||
      (is(openA, 'preposition') && !hasVerb(a))
    );
  }
  const joint = opening && openB.and && [...a, ...b].every(({ word }) => word.capitalized);
  if (joint && whole[second.end]!.verb) return !whole.some((token) => is(token, 'hedge'));
  const bounded = closing || whole[second.end]!.mark !== '';
  if (!bounded) return false;
  if (opening) return isAttribution(b) || (openB.and && hasVerb(a) && hasVerb(b));
  if (!openB.and) {
    const phrase = (tokens: Token[]) =>
      is(tokens[0], 'preposition') && !tokens.some(({ verb, and }) => verb || and);
    return phrase(a) && phrase(b);
  }
  if (is(whole[first.start - 1], 'saying')) return hasVerb(a) && hasVerb(b);
  return opensPredicate(openA) && opensPredicate(openB) && !hasVerb(whole.slice(0, first.start));
}

/** Whether runs are in their order, but for one swap of neighbouring blocks that keeps the meaning. */
function keepsOrder(whole: Token[], runs: Run[], sorted: Run[], english: boolean): boolean {
  const from = runs.findIndex((run, index) => run !== sorted[index]);
  if (from < 0) return true;
  const to = runs.findLastIndex((run, index) => run !== sorted[index]);
  const cut = sorted.indexOf(runs[from]!);
  const swapped = [...sorted.slice(cut, to + 1), ...sorted.slice(from, cut)];
  const block = (first: number, last: number) => ({ start: sorted[first]!.start, end: sorted[last]!.end });
  return (
    swapped.every((run, index) => run === runs[from + index]) &&
    canSwap(whole, [block(from, cut - 1), block(cut, to)], from === 0, to === runs.length - 1, english)
  );
}

/**
 * Whether one sentence says all that another does: the same tokens, perhaps with clauses moved or left out.
 * Only cuts that are known to be safe count, since a wrong yes hides news and a wrong no only repeats.
 */
export function holds(statement: Statement, other: Statement): boolean {
  const [whole, part] = [statement.tokens(), other.tokens()];
  if (part.length === whole.length && part.every(({ key }, index) => key === whole[index]!.key)) return true;
  const runs = part.length > 0 && whole.length <= longest && tile(whole, part);
  if (!runs) return false;
  const sorted = runs.toSorted((a, b) => a.start - b.start);
  const gaps = [...sorted, { start: whole.length }]
    .map(({ start }, index) => ({ start: sorted[index - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => start < end);
  const denies = part.some(({ negation, key }) => negation || key === 'all' || key === 'only');
  return (
    gaps.every((gap) => statement.grammar.knowsHedges && canDrop(whole, gap, denies)) &&
    keepsOrder(whole, runs, sorted, statement.grammar.english)
  );
}
