import { isContent, withoutAttribution } from './clauses.js';
import { outcomeOf } from './counts.js';
import type { Statement } from './statement.js';
import { is, readTokens, type Token } from './tokens.js';

/** What a sentence is about, its source aside, as the numbers of stems. */
export interface Topic {
  terms: number[];
  names: number[];
  /** The words of its phrases of place and cause: "east" and "wing" for "in the east wing". */
  settings: number[];
  /** The names among those. */
  places: number[];
  /** Whether it speaks of a town, a province or the like. */
  local: boolean;
}

export function readTopic(tokens: Token[]): Topic {
  const topic: Topic = { terms: [], names: [], settings: [], places: [], local: false };
  let inSetting = false;
  for (const token of withoutAttribution(tokens)) {
    // What follows is a part of the whole, and has places of its own.
    if (token.key === 'including') break;
    if (token.mark || token.verb || token.figure || is(token, 'preposition')) inSetting = is(token, 'place');
    topic.local ||= is(token, 'locality');
    if (!isContent(token) || (token.cues.length > 0 && !token.verb) || outcomeOf(token)) continue;
    const { term, capitalized } = token.word;
    // A first word with such an ending is seldom a name.
    const named = capitalized && (token !== tokens[0] || !/(?:s|ing|ly|ed)$/.test(token.key));
    if (topic.terms.includes(term)) continue;
    topic.terms.push(term);
    if (named) topic.names.push(term);
    if (inSetting) topic.settings.push(term);
    if (named && inSetting) topic.places.push(term);
  }
  return topic;
}

export const topicOf = ({ topic, wording, grammar }: Statement): Topic =>
  topic ?? readTopic(readTokens(wording, grammar));

/** How many of the items of one list another has. */
export function shared<Item>(items: readonly Item[], others: readonly Item[]): number {
  let count = 0;
  for (const item of items) if (others.includes(item)) count++;
  return count;
}

/** Whether each of two sentences names a person, place or event where the other names a different one. */
export function contrast(a: Topic, b: Topic): boolean {
  const own = (list: 'names' | 'settings' | 'terms' | 'places') =>
    [a[list].length - shared(a[list], b.terms), b[list].length - shared(b[list], a.terms)] as const;
  const [ourSettings, theirSettings] = own('settings');
  const unrelated = ourSettings === a.settings.length && theirSettings === b.settings.length;
  // "The east wing" and "the west wing", or "a bus crash" and "a train crash".
  const swapped = (list: 'settings' | 'terms') =>
    a[list].length === b[list].length && own(list).every((count) => count === 1);
  // "Typhoon Zeb" and "Typhoon Babs".
  const isOwnName = (term: number | undefined, topic: Topic, other: Topic) =>
    topic.names.includes(term!) && !other.terms.includes(term!);
  const namesake = (name: number) =>
    b.names.includes(name) &&
    isOwnName(a.terms[a.terms.indexOf(name) + 1], a, b) &&
    isOwnName(b.terms[b.terms.indexOf(name) + 1], b, a);
  return (
    (isOwnName(a.names[0], a, b) &&
      isOwnName(b.names[0], b, a) &&
      (a.names[0] === a.terms[0] || b.names[0] === b.terms[0])) ||
    a.names.slice(0, 2).some(namesake) ||
    (ourSettings > 0 && theirSettings > 0 && (unrelated || swapped('settings'))) ||
    own('places').every((count) => count > 0) ||
    (own('names').every((count) => count > 0) && (shared(a.names, b.names) === 0 || swapped('terms')))
  );
}
