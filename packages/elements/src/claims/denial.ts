import { agree } from './agree.js';
import { clauseAround, isContent } from './clauses.js';
import { outcomeOf } from './counts.js';
import type { Grammar } from './cues.js';
import type { Statement } from './statement.js';
import { is, type Token } from './tokens.js';
import { contrast } from './topic.js';

/** What a clause asserts, whether or not it is negated. */
function gistOf(clause: Token[], { plainVerbs }: Grammar, figures: boolean): string[] {
  return clause
    .filter(
      (token) =>
        (isContent(token) && !is(token, 'people')) ||
        (token.figure && figures) ||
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
  const doubtful = (token: Token) =>
    is(token, 'hedge') || token.key === 'without' || token.key === 'none' || token.key === 'yet';
  // "No one was hurt" denies any count of the hurt.
  const nobody = denying[negation]!.key !== 'not' && denial.some(outcomeOf);
  const gist = gistOf(denial, grammar, !nobody);
  if (
    denial.some((token) => doubtful(token) && token.key !== 'yet') ||
    is(denial.at(-1), 'saying') ||
    new Set(gist).size < (denying[negation]!.key === 'not' || nobody || !grammar.english ? 2 : 3)
  )
    return false;
  for (let start = 0; start < affirming.length; ) {
    const clause = affirming.slice(start, clauseAround(affirming, start)[1]);
    start += clause.length;
    const asserted = gistOf(clause, grammar, !nobody);
    if (clause.some((token) => token.negation || doubtful(token))) continue;
    if (asserted.length <= 1.4 * gist.length && gist.every((item) => asserted.includes(item))) return true;
  }
  return false;
}

const negationsIn = (tokens: Token[]) =>
  tokens.filter(({ negation }, index) => negation && !/^(?:only|just)$/.test(tokens[index + 1]?.key ?? ''));

function inSameWording(denying: Statement, affirming: Statement): Token | undefined {
  const { claims, grammar, negations } = denying;
  const paired = claims.length === affirming.claims.length;
  if (paired && claims.some((claim, index) => !agree(claim, affirming.claims[index]!))) return undefined;
  // Outside English, one denial may take two words.
  if (!grammar.english)
    return affirming.negations.length > 0 ? undefined : negationsIn(denying.tokens()).at(-1);
  const added = negations.findIndex((pair) => !affirming.negations.includes(pair));
  return negationsIn(denying.tokens())[Math.max(0, added)];
}

function inOtherWords(denying: Statement, affirming: Statement): Token | undefined {
  if (contrast(denying.topic, affirming.topic)) return undefined;
  const [tokens, others] = [denying.tokens(), affirming.tokens()];
  return negationsIn(tokens).find((negation) =>
    affirms(others, tokens, tokens.indexOf(negation), denying.grammar),
  );
}

/** The negation, as written, by which one sentence denies what the other asserts. */
export function denialOf(denying: Statement, affirming: Statement): string | undefined {
  if (denying.negations.length <= affirming.negations.length || denying.features.length === 0)
    return undefined;
  const negation = (denying.hasFrameOf(affirming) ? inSameWording : inOtherWords)(denying, affirming);
  return negation && denying.wording.text.slice(negation.start, negation.end);
}
