export const NONE = -1;

/** Where each id occurs, as linked lists: `first[id]`, then `next[position]` until `NONE`. */
export function occurrences(tokens: readonly number[], ids: number): { first: number[]; next: number[] } {
  const first = new Array<number>(ids).fill(NONE);
  const next = new Array<number>(tokens.length).fill(NONE);
  for (let position = tokens.length - 1; position >= 0; position--) {
    const token = tokens[position]!;
    if (token === NONE) continue;
    next[position] = first[token]!;
    first[token] = position;
  }
  return { first, next };
}
