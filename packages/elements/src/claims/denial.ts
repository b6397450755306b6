import { agree } from './agree.js';
import { clauseAround, isContent } from './clauses.js';
import type { Grammar } from './cues.js';
import type { Statement } from './statement.js';
import { is, readTokens, type Token } from './tokens.js';
import { contrast, readTopic } from './topic.js';

/** What a clause asserts, whether or not it is negated. */
function gistOf(clause: Token[], { plainVerbs }: Grammar): string[] {
  return clause
    .filter(
      (token) =>
        isContent(token) ||
        token.figure ||
        is(token, 'modal') ||
        is(token, 'weekday') ||
        token.word.role === 'pronoun',
    )
    .map(({ key, word, figure }) =>
      figure || word.stop || word.role ? key : (plainVerbs.get(key) ?? word.stem).replace(/e$/, ''),
    );
}

/** Whether a clause of `affirming` asserts what the clause around a negation denies, and little else. */
function affirms(affirming: Token[], denying: Token[], negation: number, grammar: Grammar): boolean {
  const denial = denying.slice(...clauseAround(denying, negation));
  const doubtful = (token: Token) => is(token, 'hedge') || token.key === 'without' || token.key === 'yet';
  const gist = gistOf(denial, grammar);
  if (
    denial.some((token) => doubtful(token) && token.key !== 'yet') ||
    is(denial.at(-1), 'saying') ||
    gist.length < 2
  )
    return false;
  for (let start = 0; start < affirming.length; ) {
    const clause = affirming.slice(start, clauseAround(affirming, start)[1]);
    start += clause.length;
    const asserted = gistOf(clause, grammar);
    if (clause.some((token) => token.negation || doubtful(token))) continue;
    if (asserted.length <= 1.4 * gist.length && gist.every((item) => asserted.includes(item))) return true;
  }
  return false;
}

/** The words of the negation, as written, by which one sentence denies what the other asserts. */
export function denialOf(denying: Statement, affirming: Statement): string | undefined {
  if (denying.negations.length <= affirming.negations.length) return undefined;
  const { grammar, wording, claims } = denying;
  const [tokens, others] = [readTokens(wording, grammar), readTokens(affirming.wording, grammar)];
  const places = tokens.flatMap(({ negation }, index) =>
    negation && tokens[index + 1]?.key !== 'only' ? index : [],
  );

  let found: number | undefined;
  if (denying.frame === affirming.frame) {
    const paired = claims.length === affirming.claims.length;
    if (paired && claims.some((claim, index) => !agree(claim, affirming.claims[index]!))) return undefined;
    // Outside English, one denial may take two words.
    if (!grammar.english && affirming.negations.length > 0) return undefined;
    const added = denying.negations.findIndex((pair) => !affirming.negations.includes(pair));
    found = grammar.english ? places[Math.max(0, added)] : places.at(-1);
  } else {
    const apart = contrast(readTopic(tokens), readTopic(others));
    found = apart ? undefined : places.find((place) => affirms(others, tokens, place, grammar));
  }
  return found === undefined ? undefined : wording.text.slice(tokens[found]!.start, tokens[found]!.end);
}
