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
  const [ours, theirs] = [report.statement.topic, other.statement.topic];
  const [ourLead, theirLead] = [report.lead.topic, other.lead.topic];
  const opens = shared(ours.terms, ourLead.terms) === ours.terms.length;
  const linked = shared(ours.names.length > 0 ? ours.names : ours.terms, theirs.terms) > 0;
  if (ours.local && !theirs.local && !opens && !linked) return false;
  if (theirs.places.length > 0 && shared(ours.places, theirs.terms) > 0) return true;

  const unplaced = theirLead.places.length === 0 && shared(ours.terms, theirLead.terms) > 0;
  const granted = [theirs, theirLead, ...(unplaced ? [ourLead] : [])];
  return ours.places.every((place) => granted.some(({ terms }) => terms.includes(place)));
}

/** Tolls are put in many ways, so few shared words will do if nothing shows another event. */
function isSameTally(claim: Claim, other: Claim, after: Reported, before: Reported): boolean {
  const [now, then] = [claim.subject!, other.subject!];
  const [a, b] = [after.statement.topic, before.statement.topic];
  const growth = claim.value / other.value;
  const sure = now.total || overlap(a, b) > 0.5;
  // Arrests and damage recur within one story, as deaths in one event do not.
  const casualties = now.what === 'dead' || now.what === 'injured';
  const general = (subject: typeof now) => subject.total && !subject.who;
  const bare = now.total || then.total || a.terms.length === 0 || b.terms.length === 0;
  return (
    (now.who === then.who || general(now) || general(then)) &&
    // A leap is more often another event, or a part of this one, than a revision.
    growth < (sure || then.total ? 25 : 10) &&
    growth > (sure ? 0.04 : 0.6) &&
    (overlap(a, b) >= (casualties ? 0.1 : 0.3) ||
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
  const sure = /^\p{L}/u.test(what)
    ? governed || (alone && overlap(a, b) >= 0.55)
    : governed && alone && overlap(a, b) >= 0.5;
  return sure && overlap(a, b) >= 0.3;
}

/** Whether a claim and an earlier one with its subject, in other words, are of the same thing. */
export function inOtherWords(claim: Claim, other: Claim, after: Reported, before: Reported): boolean {
  const [now, then] = [after.statement, before.statement];
  const [a, b] = [now.topic, then.topic];
  if (contrast(a, b)) return false;
  if (claim.kind === 'date') {
    // Weekdays recur, so a new one is news only where something is said to have moved.
    const fixed =
      claim.subject!.moved || (overlap(a, b) >= 0.6 && [claim, other].every(({ key }) => /\d/.test(key)));
    return fixed && 2 * shared(a.terms, b.terms) >= Math.min(a.terms.length, b.terms.length);
  }
  const tally = claim.subject!.outcome || claim.subject!.total || other.subject!.total;
  return (
    (tally ? isSameTally(claim, other, after, before) : isSameMeasure(claim, other, now, then)) &&
    !atOtherTimes(now, then, claim.cumulative || other.cumulative)
  );
}
