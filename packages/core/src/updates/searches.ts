import { type Claim, counterpart, mixHash } from '@infodist/elements/claims';
import { type Entry, isDated, timeOf } from './entries.js';
import { Postings } from './postings.js';

/** A sentence is set against only the latest of those under each of its keys, which keeps the work linear. */
const mostCompared = { claims: 16, denials: 3 };

export interface Match {
  entry: Entry;
  claim: Claim;
}

/** Where to look for a claim's counterparts: in the same wording, and under its subject with its first words. */
function keysOf({ statement }: Entry, { subject }: Claim): (number | string)[] {
  const { frame } = statement;
  if (!subject) return [frame];
  const { what, outcome } = subject;
  const { names, terms } = statement.topic;
  const keys = (outcome ? names.slice(0, 1) : terms.slice(0, 2)).map((term) => `${what} ${term}`);
  return [frame, what, ...keys];
}

/** Makes a search of the sentences dated `since` or later for a claim's counterparts; latest first. */
export function claimSearch(entries: Entry[]): (entry: Entry, index: number, since?: number) => Match[] {
  const postings = new Postings<number | string, Entry>();
  for (const entry of entries.toSorted((a, b) => timeOf(a) - timeOf(b))) {
    for (const claim of entry.statement.claims)
      for (const key of keysOf(entry, claim)) postings.add(key, entry);
  }
  return (entry, index, since = -Infinity) => {
    const matches: Match[] = [];
    const met = new Set([entry]);
    for (const key of keysOf(entry, entry.statement.claims[index]!)) {
      const others = postings.get(key);
      for (let at = others.length - 1; at >= Math.max(0, others.length - mostCompared.claims); at--) {
        const other = others[at]!;
        if (timeOf(other) < since) break;
        if (met.has(other)) continue;
        met.add(other);
        const claim = counterpart(index, entry, other, timeOf(other) > timeOf(entry) && isDated(entry));
        if (claim) matches.push({ entry: other, claim });
      }
    }
    return matches.sort((a, b) => timeOf(b.entry) - timeOf(a.entry));
  };
}

/** Makes a search of the known sentences for those that a fresh one could deny, or be denied by. */
export function denialSearch(known: Entry[], fresh: Entry[]): (entry: Entry) => Entry[] {
  const denied = new Set<number>();
  for (const { statement } of [...known, ...fresh]) {
    if (statement.negations.length > 0) denied.add(statement.frame).add(statement.bag);
    for (const pair of statement.negations) denied.add(pair);
  }
  const keysOf = ({ statement: { frame, bag, features } }: Entry) => {
    const keys = [frame, bag].filter((key) => denied.has(key));
    for (let at = 1; at < features.length; at++) {
      const pair = mixHash(features[at - 1]!, features[at]!);
      if (denied.has(pair)) keys.push(pair);
    }
    return keys;
  };
  const postings = new Postings<number, Entry>();
  for (const entry of known) for (const key of keysOf(entry)) postings.add(key, entry);

  return (entry) =>
    keysOf(entry).flatMap((key) => {
      const turnsOnKey = ({ statement }: Entry) =>
        statement.frame === key || statement.bag === key || statement.negations.includes(key);
      const latest = postings.get(key).slice(-mostCompared.denials).reverse();
      return turnsOnKey(entry) ? latest : latest.filter(turnsOnKey);
    });
}
