import { agree, type Claim, denialOf } from '@infodist/elements';
import { quoteOf, type Sentence } from '../analyze.js';
import type { Change } from '../types.js';
import { type Entry, isDated, timeOf } from './entries.js';
import { claimSearch, denialSearch } from './searches.js';

/** A change, before its sentences are quoted. */
export interface Difference extends Pick<Change, 'from' | 'to'> {
  before: Sentence;
  after: Sentence;
}

export const changeOf = ({ before, after, from, to }: Difference): Change => ({
  before: quoteOf(before),
  after: quoteOf(after),
  from,
  to,
});

const isProse = ({ sentence }: Entry) => sentence.kind === 'prose';
const isRunning = (entry: Entry) =>
  isDated(entry) && entry.statement.rewordable && entry.statement.claims.some(({ running }) => running);

/** Whether most of one sentence's words and figures are in another. */
function isMostlyIn({ statement: { features } }: Entry, { statement: other }: Entry): boolean {
  return 2 * features.filter((feature) => other.features.includes(feature)).length > features.length;
}

/** Each value of a running count in a fresh sentence that a later document replaces, with the latest value. */
export function findSuperseded(fresh: Entry[], known: Entry[]): Difference[] {
  const search = claimSearch([...known, ...fresh].filter((entry) => isProse(entry) && isRunning(entry)));
  const isKnown = new Set(known);
  return fresh.filter(isRunning).flatMap((entry) =>
    entry.statement.claims.flatMap((claim, index) => {
      const [match, ...rest] = claim.running
        ? search(entry, index, timeOf(entry)).filter((other) => other.claim.running)
        : [];
      if (!match || timeOf(match.entry) === timeOf(entry)) return [];
      // Reports of one date cannot be put in order, so each of their values stands.
      const latest = [match, ...rest.filter((other) => timeOf(other.entry) === timeOf(match.entry))];
      if (latest.some((other) => agree(claim, other.claim))) return [];
      // A lower figure in other words is more often a part of the count than a revision.
      if (match.claim.value < claim.value && !match.claim.cumulative && !isMostlyIn(entry, match.entry))
        return [];
      // No fresh sentence would stand in for one that a known one replaces, so it must be a stale copy, and no correction.
      const corrects = rest.some(
        (other) => isKnown.has(other.entry) && timeOf(other.entry) === timeOf(entry),
      );
      if (isKnown.has(match.entry) && (corrects || !isMostlyIn(entry, match.entry))) return [];
      return { before: entry.sentence, after: match.entry.sentence, from: claim.text, to: match.claim.text };
    }),
  );
}

/** How fresh sentences differ from known ones that are no later. A change that several report is listed once. */
export function findChanged(fresh: Entry[], known: Entry[]): Difference[] {
  // A mere date can differ only in the same wording, so most sentences with one need no closer reading.
  const framesOf = (entries: Entry[]) => new Set(entries.map(({ statement }) => statement.frame));
  const [freshFrames, knownFrames] = [framesOf(fresh), framesOf(known)];
  const mayDiffer = ({ statement }: Entry, frames: Set<number>) =>
    statement.rewordable || frames.has(statement.frame);
  const searchClaims = claimSearch(known.filter((entry) => mayDiffer(entry, freshFrames)));
  const searchDenials = denialSearch(known, fresh);
  const listed = new Map<Claim, Claim[]>();
  const denied = new Set<Entry>();
  const differences: Difference[] = [];

  for (const entry of fresh) {
    const precedes = (other: Entry) => !isDated(entry) || timeOf(other) <= timeOf(entry);
    const add = (before: Entry, from: string, to: string) =>
      differences.push({ before: before.sentence, after: entry.sentence, from, to });

    const claims = mayDiffer(entry, knownFrames) ? entry.statement.claims : [];
    for (const [index, claim] of claims.entries()) {
      // A heading's date is the date of its page.
      const matches = claim.kind === 'count' || isProse(entry) ? searchClaims(entry, index) : [];
      const match = matches.find((earlier) => precedes(earlier.entry));
      if (!match) continue;
      const told = (earlier: Claim) => listed.get(earlier) ?? [];
      const values = matches.flatMap((other) => [other.claim, ...told(other.claim)]);
      if (values.some((value) => agree(claim, value))) continue;
      listed.set(match.claim, [claim, ...told(match.claim).slice(0, 9)]);
      add(match.entry, match.claim.text, claim.text);
    }
    for (const before of searchDenials(entry)) {
      if (!precedes(before) || denied.has(before)) continue;
      const from = denialOf(before.statement, entry.statement) ?? '';
      const to = denialOf(entry.statement, before.statement) ?? '';
      if (from === to) continue;
      denied.add(before);
      add(before, from, to);
      break;
    }
  }
  return differences;
}
