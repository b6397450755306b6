import type { Claim } from './claims.js';
import type { Statement } from './statement.js';
import type { Topic } from './topic.js';

/** A statement, and the topic of its document's opening, which it may take for granted. */
export interface Reported {
  statement: Statement;
  lead: Topic;
}

const shared = (a: readonly number[], b: readonly number[]) => a.filter((item) => b.includes(item)).length;
const within = (a: readonly number[], b: readonly number[]) => a.every((item) => b.includes(item));

/** The place value of a figure's last significant digit: 100 for 2,400. */
function precisionOf(value: number): number {
  const [digits, exponent] = Math.abs(value).toExponential().replace('.', '').split('e');
  return 10 ** (Number(exponent) - digits!.length + 1);
}

function roundsTo(exact: Claim, { value, bound }: Claim): boolean {
  const step = precisionOf(value);
  if (step <= precisionOf(exact.value) || (bound && bound === exact.bound)) return false;
  const excess = exact.value - value;
  if (bound === 'floor') return excess > 0 && excess < Math.min(step, value / 5);
  if (bound === 'vague') return Math.abs(excess) <= Math.min(step, Math.abs(value) / 10);
  return (step >= 1000 || step < 1) && Math.abs(excess) <= Math.min(step / 2, Math.abs(value) / 40);
}

/** Whether two claims of one thing give the same value, or a rounding or fuller form of it. */
export function agree(a: Claim, b: Claim): boolean {
  if (a.key === b.key) return true;
  if (a.kind !== 'date') return a.value === b.value || roundsTo(a, b) || roundsTo(b, a);
  const [shorter, longer] = [a, b].map(({ key }) => key.split(' ')).sort((x, y) => x.length - y.length);
  // "Monday" may well be "May 5".
  const weekday = ({ key }: Claim) => /^(?:mon|tue|wed|thu|fri|sat|sun)$/.test(key);
  return weekday(a) !== weekday(b) || shorter!.every((part) => longer!.includes(part));
}

/** In the same wording, a figure that differs along with a date or a label is the next of a series. */
function inSameWording(index: number, after: Statement, before: Statement): Claim | undefined {
  const pairs = after.claims.map((claim, place) => [claim, before.claims[place]!] as const);
  if (pairs.some(([a, b]) => (a.kind === 'date') !== (b.kind === 'date'))) return undefined;
  const differing = pairs.filter(([a, b]) => !agree(a, b)).map(([claim]) => claim);
  const [claim, other] = pairs[index]!;
  // "Line 2 is closed" does not correct "Line 3 is closed"; in a long sentence, chance is less likely.
  if (differing.some(({ kind }) => kind === 'label')) {
    return differing.length === 1 && after.features.length > 7 && differing[0] === claim ? other : undefined;
  }
  const dates = differing.filter(({ kind }) => kind === 'date');
  if (dates.length === 0) return other;
  if (dates.length === differing.length) return claim.kind === 'date' ? other : undefined;
  return claim.cumulative && !dates.some(isPeriod) ? other : undefined;
}

/** A month or a year, as against a day. */
const isPeriod = ({ key }: Claim) => !/\b(?:\d\d?|mon|tue|wed|thu|fri|sat|sun)\b/.test(key);

function periodsOf({ claims }: Statement): string {
  return claims.flatMap((claim) => (claim.kind === 'date' && isPeriod(claim) ? claim.key : [])).join();
}

const daysOf = ({ claims }: Statement) =>
  claims.filter((claim) => claim.kind !== 'count' && !isPeriod(claim));

/** Whether nothing shows that two sentences are about different places, people or events. */
export function sameMatter(a: Topic, b: Topic, leadA: Topic, leadB: Topic): boolean {
  const fits = (topic: Topic, lead: Topic, other: Topic, otherLead: Topic) => {
    const extra = topic.names.filter((name) => !other.terms.includes(name));
    // A name that only one gives must be what both documents are about, or else it marks a part or another event.
    return extra.every(
      (name) => otherLead.terms.includes(name) || (otherLead.names.length === 0 && lead.terms.includes(name)),
    );
  };
  const apart = (topic: Topic, other: Topic) =>
    topic.settings.length > 0 && shared(topic.settings, other.terms) === 0;
  const contrasted = (topic: Topic, other: Topic) =>
    topic.settings.length > 1 && !within(topic.settings, other.terms);
  if (apart(a, b) && apart(b, a)) return false;
  if (
    contrasted(a, b) &&
    contrasted(b, a) &&
    a.settings.length === b.settings.length &&
    shared(a.settings, b.settings) === a.settings.length - 1
  )
    return false;
  if (!within(a.names, b.terms) && !within(b.names, a.terms)) return false;
  return fits(a, leadA, b, leadB) && fits(b, leadB, a, leadA);
}

function inOtherWords(claim: Claim, other: Claim, after: Reported, before: Reported): boolean {
  const [subject, earlier] = [claim.subject!, other.subject!];
  const [a, b] = [after.statement.topic!, before.statement.topic!];
  if (subject.who !== earlier.who && !(subject.total && !subject.who) && !(earlier.total && !earlier.who))
    return false;
  const common = shared(a.terms, b.terms);
  const total = subject.total || earlier.total;
  if (subject.outcome || total) {
    if (
      common === 0 &&
      !(
        (total || a.terms.length === 0 || b.terms.length === 0) &&
        shared(after.lead.terms, before.lead.terms) > 0
      )
    )
      return false;
  } else if (
    claim.kind === 'date'
      ? 2 * common < Math.min(a.terms.length, b.terms.length)
      : common < 2 || 3.3 * common < a.terms.length + b.terms.length
  )
    return false;
  if (!sameMatter(a, b, after.lead, before.lead)) return false;
  if (claim.kind === 'date') return true;

  if (periodsOf(after.statement) !== periodsOf(before.statement)) return false;
  const [days, earlierDays] = [daysOf(after.statement), daysOf(before.statement)];
  return (
    claim.cumulative ||
    other.cumulative ||
    days.length === 0 ||
    earlierDays.length === 0 ||
    days.some((day) => earlierDays.some((earlierDay) => day.key === earlierDay.key))
  );
}

const alike = (a: Claim, b: Claim) =>
  a.subject?.what === b.subject?.what && a.subject?.who === b.subject?.who;

/** The claim of `before` that gives a value for the same thing as the claim of `after` at `index`, if one does. */
export function counterpart(index: number, after: Reported, before: Reported): Claim | undefined {
  const [now, then] = [after.statement, before.statement];
  if (now.negations.length > 0 !== then.negations.length > 0 && now.frame === then.frame) return undefined;
  if (now.frame === then.frame && now.claims.length === then.claims.length)
    return inSameWording(index, now, then);

  const claim = now.claims[index]!;
  const what = claim.subject?.what;
  if (!what) return undefined;
  const other = then.claims.find(({ subject }) => subject?.what === what);
  // Where a sentence counts one thing twice, words alone cannot tell which is which.
  const alone = (one: Claim, { claims }: Statement) =>
    claims.every((rest) => rest === one || !alike(rest, one));
  return other && alone(claim, now) && alone(other, then) && inOtherWords(claim, other, after, before)
    ? other
    : undefined;
}
