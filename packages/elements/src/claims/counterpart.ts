import { agree } from './agree.js';
import { type Claim, isPeriod } from './claims.js';
import { inOtherWords, type Reported } from './other-words.js';
import type { Statement } from './statement.js';

/** "Line 2 is closed" does not correct "Line 3 is closed", but "It needs Node 20" corrects "It needs Node 18". */
function isValue({ text }: Claim, { wording }: Statement): boolean {
  const before = wording.text.slice(0, wording.text.indexOf(text));
  return before.split(' ').length > 3 && !/(?:#|\b(?:issue|bug|ticket) )$/i.test(before);
}

/** In the same wording, a figure that differs along with a date or a label is the next of a series. */
function inSameWording(index: number, after: Statement, before: Statement): Claim | undefined {
  const [claim, other] = [after.claims[index]!, before.claims[index]!];
  const paired = after.claims.every(
    ({ kind }, place) => (kind === 'date') === (before.claims[place]!.kind === 'date'),
  );
  // A line number or a caption says too little to be contradicted.
  const plain = claim.kind === 'date' || /[%$€£]/.test(claim.key);
  const telling = claim.running || (plain ? after.topic.terms.length > 0 : after.features.length > 2);
  if (!paired || !telling || after.negations.length !== before.negations.length) return undefined;

  const differing = after.claims.filter((one, place) => !agree(one, before.claims[place]!));
  if (differing.some(({ kind }) => kind === 'label')) {
    // A long sentence does not recur by chance.
    const corrected = after.features.length > 7 || isValue(claim, after);
    return differing.length === 1 && differing[0] === claim && corrected ? other : undefined;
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
