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
  // A line number or a caption says too little to be contradicted.
  const telling = after.features.length > 2 || claim.running;
  if (!paired || !telling || after.negations.length !== before.negations.length) return undefined;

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

/**
 * The claim of one report that gives a value for the same thing as the claim at `index` of another, if one does.
 * @param later whether the report that is searched is the later of the two
 */
export function counterpart(
  index: number,
  report: Reported,
  searched: Reported,
  later: boolean,
): Claim | undefined {
  const [own, theirs] = [report.statement, searched.statement];
  if (own.hasFrameOf(theirs) && own.claims.length === theirs.claims.length)
    return inSameWording(index, own, theirs);
  const claim = own.claims[index]!;
  if (!claim.subject) return undefined;
  return theirs.claims.find(
    (other) =>
      other.subject?.what === claim.subject!.what &&
      (later ? inOtherWords(other, claim, searched, report) : inOtherWords(claim, other, report, searched)),
  );
}
