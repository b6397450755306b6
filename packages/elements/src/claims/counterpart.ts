import { agree } from './agree.js';
import { type Claim, isPeriod } from './claims.js';
import { inOtherWords, type Reported } from './other-words.js';
import type { Statement } from './statement.js';

/** In the same wording, a figure that differs along with a date or a label is the next of a series. */
function inSameWording(index: number, after: Statement, before: Statement): Claim | undefined {
  const [claim, other] = [after.claims[index]!, before.claims[index]!];
  const paired = after.claims.every(
    ({ kind }, place) => (kind === 'date') === (before.claims[place]!.kind === 'date'),
  );
  if (!paired || after.negations.length !== before.negations.length) return undefined;

  const differing = after.claims.filter((one, place) => !agree(one, before.claims[place]!));
  // "Line 2 is closed" does not correct "Line 3 is closed". A long sentence does not recur by chance.
  if (differing.some(({ kind }) => kind === 'label')) {
    return differing.length === 1 && differing[0] === claim && after.features.length > 7 ? other : undefined;
  }
  const dates = differing.filter(({ kind }) => kind === 'date');
  if (dates.length === 0) return other;
  if (dates.length === differing.length) return claim.kind === 'date' ? other : undefined;
  return claim.cumulative && !dates.some(isPeriod) ? other : undefined;
}

/** The claim of `before` that gives a value for the same thing as the claim of `after` at `index`, if one does. */
export function counterpart(index: number, after: Reported, before: Reported): Claim | undefined {
  const [now, then] = [after.statement, before.statement];
  if (now.frame === then.frame && now.claims.length === then.claims.length)
    return inSameWording(index, now, then);
  const claim = now.claims[index]!;
  if (!claim.subject) return undefined;
  return then.claims.find(
    (other) => other.subject?.what === claim.subject!.what && inOtherWords(claim, other, after, before),
  );
}
