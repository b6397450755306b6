import { type Claim, isPeriod } from './claims.js';
import type { Statement } from './statement.js';
import { contrast, ownCount, shared, swapOne, type Topic } from './topic.js';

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

/** Whether a sentence gives, beside its own figure, the other's too. Then they are of two things. */
const restates = ({ claims }: Statement, own: Claim, other: Claim) =>
  claims.some(
    (claim) => claim !== own && claim.key === other.key && claim.subject?.what === other.subject!.what,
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

/** Whether the report of a smaller figure is of one of the events or places that the report of a larger one sums. */
function isPartOf(
  { statement: { topic: part } }: Reported,
  { statement: { topic }, lead }: Reported,
): boolean {
  const placed = ownCount(part, 'places', topic) > 0;
  if (topic.incidents === 'several' && part.incidents !== 'several' && (part.incidents || placed))
    return true;
  const { joined } = topic.places.length > 0 ? topic : lead.topic;
  const named = shared(joined, part.terms);
  return named < joined.length && (named > 0 || placed);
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
  // Without capitals to show names, any word of its own on each side may be another place.
  const { english, marksNames } = after.statement.grammar;
  const apart = ownCount(a, 'terms', b) > 0 && ownCount(b, 'terms', a) > 0;
  if (!english && apart && !(marksNames && now.total && shared(a.terms, b.terms) > 0)) return false;
  // A lower figure in a setting of its own is a part: "80 in the capital".
  const granted = shared(a.settings, b.terms) + shared(a.settings, before.lead.topic.terms);
  if (growth < 1 && !now.total && a.settings.length > 0 && granted === 0 && overlap(a, b) < 0.8) return false;
  const bare = now.total || then.total || a.terms.length === 0 || b.terms.length === 0;
  return (
    (now.who === then.who || general(now) || general(then)) &&
    // A leap is more often another event, or a part of this one, than a revision.
    growth < (sure || then.total ? 25 : 10) &&
    growth > (sure ? 0.04 : now.outcome ? 0.6 : 1) &&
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

/** "Youth unemployment" is not "unemployment". */
const isModified = (stem: string, { wording: { words } }: Statement) =>
  words[words.findIndex((word) => word.stem === stem) - 1]?.stop === false;

/** Other measures need most of their words in common, or many of them and the same word before the figure. */
function isSameMeasure(claim: Claim, other: Claim, after: Statement, before: Statement): boolean {
  const [a, b] = [after.topic, before.topic];
  const ratio = claim.value / other.value;
  const { what, governor, moved } = claim.subject!;
  const common = shared(a.terms, b.terms);
  const alone = isAlone(claim, after) && isAlone(other, before);
  // "From 49 to 58" names the value that it replaces.
  const previous = after.claims[after.claims.indexOf(claim) - 1];
  const named = previous?.key === other.key && after.wording.text.includes(`from ${previous.text}`);
  if (
    moved &&
    common > 0 &&
    ratio > 0.1 &&
    ratio < 10 &&
    (named || (alone && common === b.terms.length && (common > 1 || !isModified(b.terms[0]!, after))))
  )
    return true;
  // "The basic plan" is not "the premium plan".
  const swapped =
    swapOne('terms', a, b) && [a.terms[0], a.purpose].some((term) => term && !b.terms.includes(term));
  if (!(ratio >= 0.25 && ratio <= 4) || common < 2 || swapped) return false;
  if (alone && overlap(a, b) >= 0.85) return true;
  if (what.startsWith('#')) return false;
  const governed = governor !== undefined && governor === other.subject!.governor;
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
  if (contrast(a, b) || restates(now, claim, other) || restates(then, other, claim)) return false;
  if (claim.kind === 'date') {
    // "The design review" is not "the budget review".
    const [[noun, kind], [ownNoun, ownKind]] = [other.subject!.planned!, claim.subject!.planned!];
    const sibling = noun === ownNoun && kind && ownKind && !a.terms.includes(kind);
    // Weekdays recur, so a new one is news only where something is said to have moved.
    const fixed =
      claim.subject!.moved || (overlap(a, b) >= 0.6 && [claim, other].every(({ key }) => /\d/.test(key)));
    return (
      fixed &&
      !sibling &&
      a.terms.includes(noun!) &&
      2 * shared(a.terms, b.terms) >= Math.min(a.terms.length, b.terms.length)
    );
  }
  if (claim.value > other.value ? isPartOf(before, after) : isPartOf(after, before)) return false;
  const cumulative = claim.cumulative || other.cumulative;
  if (claim.per !== other.per && ((claim.per && other.per) || (claim.subject!.outcome && !cumulative)))
    return false;
  const tally = claim.subject!.outcome || claim.subject!.total || other.subject!.total;
  return (
    (tally ? isSameTally(claim, other, after, before) : isSameMeasure(claim, other, now, then)) &&
    !atOtherTimes(now, then, cumulative)
  );
}
