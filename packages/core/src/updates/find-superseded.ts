import { agree, type Claim } from '@infodist/elements/claims';
import { type Difference, type Entry, isDated, isProse, timeOf } from './entries.js';
import { claimSearch, type Match } from './searches.js';

const mayRun = ({ running, standing }: Claim) => running || standing;

const isRunning = (entry: Entry) =>
  isDated(entry) && entry.statement.rewordable && entry.statement.claims.some(mayRun);

/** Whether most of one sentence's words and figures are in another. */
function isMostlyIn({ statement: { features } }: Entry, { statement: other }: Entry): boolean {
  return 2 * features.filter((feature) => other.features.includes(feature)).length > features.length;
}

/** Whether the first of a claim's counterparts, which are no earlier than it and come latest first, replaces it. */
function isReplaced({ entry, claim }: Match, matches: Match[], known: Set<Entry>): boolean {
  const [latest] = matches;
  const datedAs = (other: Entry) => matches.filter((match) => timeOf(match.entry) === timeOf(other));
  if (!latest || timeOf(latest.entry) === timeOf(entry)) return false;
  // Reports of one date cannot be put in order, so each of their values stands.
  if (datedAs(latest.entry).some((match) => agree(claim, match.claim))) return false;
  // Nothing is shown in place of what a known sentence replaces, so that must be a stale copy, and no correction.
  if (known.has(latest.entry)) {
    return isMostlyIn(entry, latest.entry) && !datedAs(entry).some((match) => known.has(match.entry));
  }
  // A lower figure in other words is more often a part of the count than a revision.
  return latest.claim.value > claim.value || latest.claim.cumulative || isMostlyIn(entry, latest.entry);
}

/** Each value of a running count in a fresh sentence that a later document replaces, with the latest value. */
export function findSuperseded(fresh: Entry[], known: Entry[]): Difference[] {
  const search = claimSearch([...known, ...fresh].filter((entry) => isProse(entry) && isRunning(entry)));
  const knownSet = new Set(known);
  const replaced = new Map<Claim, [stale: Match, latest: Match]>();
  for (const entry of fresh.filter(isRunning)) {
    for (const [index, claim] of entry.statement.claims.entries()) {
      if (!mayRun(claim)) continue;
      const stale = { entry, claim };
      const matches = search(entry, index, timeOf(entry)).filter(
        (match) =>
          (claim.running && match.claim.running) ||
          (match.claim.standing && match.entry.statement.hasFrameOf(entry.statement)),
      );
      if (isReplaced(stale, matches, knownSet)) replaced.set(claim, [stale, matches[0]!]);
    }
  }

  // A sentence with the latest value of one count stays, even if another of its counts is out of date.
  const pairs = [...replaced.values()];
  const standing = new Set(pairs.flatMap(([, { entry, claim }]) => (replaced.has(claim) ? [] : entry)));
  return pairs
    .filter(([stale]) => !standing.has(stale.entry))
    .map(([stale, latest]) => ({
      before: stale.entry.sentence,
      after: latest.entry.sentence,
      from: stale.claim.text,
      to: latest.claim.text,
    }));
}
