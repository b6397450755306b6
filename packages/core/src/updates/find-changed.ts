import { agree, type Claim, denialOf } from '@infodist/elements/claims';
import { type Difference, type Entry, isDated, isProse, timeOf } from './entries.js';
import { claimSearch, denialSearch } from './searches.js';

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
