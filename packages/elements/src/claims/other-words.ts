import { type Claim, isPeriod } from './claims.js';
import type { Statement } from './statement.js';
import { contrast, shared, swapOne, type Topic } from './topic.js';

/** A statement, and the opening of its document, which it may take for granted. */
export interface Reported {
  statement: Statement;
  lead: Statement;
}

/** Dice's coefficient of two sentences' content words. */
const overlap = (a: Topic, b: Topic) => (2 * shared(a.terms, b.terms)) / (a.terms.length + b.terms.length);

/** Where a sentence counts one thing twice, that thing alone cannot tell which figure is which. */
const isAlone = (claim: Claim, { claims }: Statement) =>
  claims.every(
    (other) =>
      other === claim ||
      other.subject?.what !== claim.subject!.what ||
      other.subject.who !== claim.subject!.who,
  );

/** Whether two sentences name different months, years or labels or, unless a count sums up, different days. */
function atOtherTimes(a: Statement, b: Statement, cumulative: boolean): boolean {
  const differ = (test: (claim: Claim) => boolean, evenIfAbsent: boolean) => {
    const [ours, theirs] = [a, b].map(({ claims }) => claims.filter(test).map(({ key }) => key));
    const named = evenIfAbsent ? ours!.length + theirs!.length > 0 : ours!.length * theirs!.length > 0;
    return named && shared(ours!, theirs!) === 0;
  };
  return (
    differ(isPeriod, true) ||
    differ(({ kind, value }) => kind === 'label' && !Number.isNaN(value), false) ||
    (!cumulative && differ(({ kind }) => kind === 'date', false))
  );
}

/** A place that only one report names must be what the other is about, or else it marks a part or another event. */
function isTakenForGranted(report: Reported, other: Reported): boolean {
  const { places, terms, names, local } = report.statement.topic;
  const { terms: said, places: named, local: alsoLocal } = other.statement.topic;
  const isLead = shared(terms, report.lead.topic.terms) === terms.length;
  if (
    local &&
    !alsoLocal &&
    !isLead &&
    shared(names, said) === 0 &&
    (names.length > 0 || shared(terms, said) === 0)
  )
    return false;
  const unplaced = other.lead.topic.places.length === 0 && shared(terms, other.lead.topic.terms) > 0;
  if (named.length > 0 && shared(places, said) > 0) return true;
  return places.every(
    (place) =>
      said.includes(place) ||
      other.lead.topic.terms.includes(place) ||
      (unplaced && report.lead.topic.terms.includes(place)),
  );
}

/** Tolls are put in many ways, so few shared words will do if nothing shows another event. */
function isSameTally(claim: Claim, other: Claim, after: Reported, before: Reported): boolean {
  const [now, then] = [claim.subject!, other.subject!];
  const [a, b] = [after.statement.topic, before.statement.topic];
  const leap = Math.max(claim.value / other.value, other.value / claim.value);
  const general = (subject: typeof now) => subject.total && !subject.who;
  const bare = now.total || then.total || a.terms.length === 0 || b.terms.length === 0;
  return (
    (now.who === then.who || general(now) || general(then)) &&
    // A leap is more often another event, or a part of this one, than a revision.
    leap <= (now.total || then.total || overlap(a, b) > 0.5 ? 25 : 10) &&
    (overlap(a, b) >= 0.1 ||
      (bare && shared(a.terms, b.terms) + shared(after.lead.topic.terms, before.lead.topic.terms) > 0)) &&
    // "A bus crash" is not "a train crash".
    (bare || !swapOne('terms', a, b)) &&
    isAlone(claim, after.statement) &&
    isAlone(other, before.statement) &&
    isTakenForGranted(after, before) &&
    isTakenForGranted(before, after)
  );
}

/** Other measures need most of their words in common, or many of them and the same word before the figure. */
function isSameMeasure(claim: Claim, other: Claim, after: Statement, before: Statement): boolean {
  const [a, b] = [after.topic, before.topic];
  const ratio = claim.value / other.value;
  if (!(ratio >= 0.25 && ratio <= 4) || shared(a.terms, b.terms) < 2) return false;
  const { what, governor } = claim.subject!;
  const governed = governor !== undefined && governor === other.subject!.governor;
  const alone = isAlone(claim, after) && isAlone(other, before);
  // A sum or a share says nothing of what it measures.
  const sure = /^\p{L}/u.test(what) ? governed || (alone && overlap(a, b) >= 0.55) : governed && alone;
  return sure && overlap(a, b) >= 0.3;
}

/** Whether two claims with one subject, in sentences that are worded differently, are of the same thing. */
export function inOtherWords(claim: Claim, other: Claim, after: Reported, before: Reported): boolean {
  const [now, then] = [after.statement, before.statement];
  const [a, b] = [now.topic, then.topic];
  if (contrast(a, b)) return false;
  if (claim.kind === 'date') {
    // Weekdays recur, so a new one is news only where something is said to have moved.
    const fixed = claim.subject!.moved || [claim, other].every(({ key }) => /\d/.test(key));
    return fixed && 2 * shared(a.terms, b.terms) >= Math.min(a.terms.length, b.terms.length);
  }
  const tally = claim.subject!.outcome || claim.subject!.total || other.subject!.total;
  return (
    (tally ? isSameTally(claim, other, after, before) : isSameMeasure(claim, other, now, then)) &&
    !atOtherTimes(now, then, claim.cumulative || other.cumulative)
  );
}
