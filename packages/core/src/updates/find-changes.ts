import { agree, type Claim, counterpart, denialOf, mixHash } from '@infodist/elements';
import { quoteOf, type Sentence } from '../analyze.js';
import type { Change } from '../types.js';
import type { Entry } from './entries.js';
import { Postings } from './postings.js';

/** A claim is set against this many of the latest sentences of each kind that could match it. */
const mostCompared = 24;

interface Match {
  entry: Entry;
  claim: Claim;
}

/** Undated known documents count as the oldest. */
const timeOf = ({ sentence }: Entry) => sentence.source.time ?? -Number.MAX_SAFE_INTEGER;
const isDated = ({ sentence }: Entry) => sentence.source.time !== undefined;

/** Where to look for a claim's counterparts: in the same wording, under its subject, and under that with a name. */
function keysOf({ statement: { frame, topic } }: Entry, { subject }: Claim): (number | string)[] {
  if (!subject) return [frame];
  return topic!.names.length > 0
    ? [frame, subject.what, `${subject.what} ${topic!.names[0]}`]
    : [frame, subject.what];
}

/** Makes a search of some sentences for the counterparts of a claim, latest first. */
function claimSearch(entries: Entry[]): (entry: Entry, index: number) => Match[] {
  const postings = new Postings<number | string, Entry>();
  for (const entry of entries.toSorted((a, b) => timeOf(a) - timeOf(b))) {
    for (const claim of entry.statement.claims)
      for (const key of keysOf(entry, claim)) postings.add(key, entry);
  }
  return (entry, index) => {
    const matches: Match[] = [];
    for (const key of keysOf(entry, entry.statement.claims[index]!)) {
      const list = postings.get(key);
      for (let at = list.length - 1; at >= 0 && at >= list.length - mostCompared; at--) {
        const other = list[at]!;
        const claim = other.sentence.source !== entry.sentence.source && counterpart(index, entry, other);
        if (claim) matches.push({ entry: other, claim });
      }
    }
    return matches.sort((a, b) => timeOf(b.entry) - timeOf(a.entry));
  };
}

/** Makes a search of the known sentences for those that a fresh one could deny, or be denied by; latest first. */
function denialSearch(known: Entry[], fresh: Entry[]): (entry: Entry) => Entry[] {
  const denied = new Set([...known, ...fresh].flatMap(({ statement }) => statement.negations));
  const keysOf = ({ statement: { frame, features } }: Entry) => {
    const keys = [frame];
    for (let at = 1; at < features.length; at++) {
      const pair = mixHash(features[at - 1]!, features[at]!);
      if (denied.has(pair)) keys.push(pair);
    }
    return keys;
  };
  const postings = new Postings<number, Entry>();
  for (const entry of known) for (const key of keysOf(entry)) postings.add(key, entry);
  return (entry) => keysOf(entry).flatMap((key) => postings.get(key).slice(-3).reverse());
}

/** How fresh sentences differ from known ones, and from later ones of their own kind. */
export function findChanges(fresh: Entry[], known: Entry[]) {
  const superseded = new Set<Sentence>();
  const changed = new Set<Sentence>();
  const changes = new Map<string, Change>();
  const list = (key: string, before: Entry, after: Entry, from: string, to: string) => {
    if (changes.has(key)) return false;
    changes.set(key, { before: quoteOf(before.sentence), after: quoteOf(after.sentence), from, to });
    return true;
  };

  const isRunning = (entry: Entry) => isDated(entry) && entry.statement.claims.some(({ running }) => running);
  const quotable = [...known, ...fresh.filter(({ sentence }) => sentence.kind === 'prose')];
  const searchRunning = claimSearch(quotable.filter(isRunning));
  for (const entry of fresh.filter(isRunning)) {
    for (const [index, claim] of entry.statement.claims.entries()) {
      const later = claim.running
        ? searchRunning(entry, index).filter(
            (match) => match.claim.running && timeOf(match.entry) > timeOf(entry),
          )
        : [];
      const latest = later.filter((match) => timeOf(match.entry) === timeOf(later[0]!.entry));
      if (latest.length === 0 || latest.some((match) => agree(claim, match.claim))) continue;
      superseded.add(entry.sentence);
      list(`${entry.sentence.text} ${index}`, entry, latest[0]!.entry, claim.text, latest[0]!.claim.text);
    }
  }
  if (known.length === 0) return { superseded, changed, changes: [...changes.values()] };

  const searchKnown = claimSearch(known);
  const searchDenials = denialSearch(known, fresh);
  for (const entry of fresh) {
    if (superseded.has(entry.sentence)) continue;
    const precedes = (other: Entry) => !isDated(entry) || timeOf(other) <= timeOf(entry);
    const note = (before: Entry, from: string, to: string, value: string) => {
      if (list(`${before.sentence.index} ${from} ${value}`, before, entry, from, to))
        changed.add(entry.sentence);
    };
    for (const [index, claim] of entry.statement.claims.entries()) {
      const matches = searchKnown(entry, index);
      const match = matches.find((earlier) => precedes(earlier.entry));
      if (match && !matches.some((other) => agree(claim, other.claim)))
        note(match.entry, match.claim.text, claim.text, claim.key);
    }
    for (const before of searchDenials(entry).filter(precedes)) {
      const [from = '', to = ''] = [
        denialOf(before.statement, entry.statement),
        denialOf(entry.statement, before.statement),
      ];
      if (from === to) continue;
      note(before, from, to, '');
      break;
    }
  }
  return { superseded, changed, changes: [...changes.values()] };
}
