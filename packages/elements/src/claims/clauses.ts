import { is, type Token } from './tokens.js';

/** The bounds of the clause around a token: up to punctuation, "but", or a verb of saying. */
export function clauseAround(tokens: Token[], index: number): [start: number, end: number] {
  const opens = (at: number) =>
    tokens[at]!.mark !== '' || is(tokens[at], 'but') || is(tokens[at - 1], 'saying');
  let start = index;
  let end = index + 1;
  while (start > 0 && !opens(start)) start--;
  while (end < tokens.length && !opens(end)) end++;
  return [start, end];
}

/** Whether a token says what a sentence is about. */
export const isContent = ({ word, figure, negation }: Token): boolean =>
  !(word.stop || figure || negation || word.role);

/** The tokens outside such clauses as "Police said" and "according to the coroner". */
export function withoutAttribution(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  for (let start = 0; start < tokens.length; ) {
    const clause = tokens.slice(start, clauseAround(tokens, start)[1]);
    const source =
      clause.some((token) => token.word.role === 'reporting' || (is(token, 'saying') && !token.verb)) &&
      !clause.some(({ figure }) => figure);
    const afterSaid = tokens[start - 1]?.key === 'said' && tokens[start - 1]!.mark !== '';
    if (!source && !afterSaid) for (const token of clause) kept.push(token);
    start += clause.length;
  }
  return kept;
}
