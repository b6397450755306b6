import { isContent, withoutAttribution } from './clauses.js';
import { outcomeOf } from './counts.js';
import { synonyms } from './english-cues.js';
import { is, type Token } from './tokens.js';

/** What a sentence is about, its source aside, as stems. */
export interface Topic {
  terms: string[];
  names: string[];
  /** The words of its phrases of place and cause: "east" and "wing" for "in the east wing". */
  settings: string[];
  /** The names among those. */
  places: string[];
  /** Whom or what it is for: "adult" in "the dose for adults". */
  purpose?: string;
  /** Whether it speaks of a town, a province or the like. */
  local: boolean;
  /** The places that "and" joins. */
  joined: string[];
  /** Whether it speaks of one attack, crash or the like, of several, or of neither. */
  incidents: 'one' | 'several' | undefined;
}

const mostTokens = 100;

/** Whether a word belongs to the way that figures are put. A first "Costs" is a subject. */
function isFormula(token: Token, first: boolean): boolean {
  if (is(token, 'valuing')) return !first || !token.key.endsWith('s');
  const telling =
    token.verb ||
    is(token, 'incident') ||
    is(token, 'label') ||
    is(token, 'locality') ||
    token.key === 'deadline';
  return outcomeOf(token) !== undefined || (token.cues.length > 0 && !telling);
}

export function readTopic(tokens: Token[]): Topic {
  const topic: Topic = {
    terms: [],
    names: [],
    settings: [],
    places: [],
    local: false,
    joined: [],
    incidents: undefined,
  };
  let inSetting = false;
  let afterFor = false;
  for (const token of withoutAttribution(tokens.slice(0, mostTokens))) {
    // What follows is a part of the whole, and has places of its own.
    if (token.key === 'including') break;
    if (token.mark || token.verb || token.figure || is(token, 'preposition')) inSetting = is(token, 'place');
    if (token.mark || is(token, 'preposition')) afterFor = token.key === 'for';
    topic.local ||= is(token, 'locality');
    if (is(token, 'incident')) topic.incidents ??= token.key.endsWith('s') ? 'several' : 'one';
    if (!isContent(token) || isFormula(token, token === tokens[0])) continue;
    const { stem, capitalized } = token.word;
    const term = synonyms.get(stem) ?? stem;
    if (afterFor) topic.purpose ??= term;
    // A first word with such an ending is seldom a name.
    const named = capitalized && (token !== tokens[0] || !/(?:s|ing|ly|ed)$/.test(token.key));
    if (topic.terms.includes(term)) continue;
    topic.terms.push(term);
    if (named) topic.names.push(term);
    if (inSetting) topic.settings.push(term);
    if (named && inSetting) topic.places.push(term);
    if (named && inSetting && token.and) topic.joined.push(...topic.places.slice(-2));
  }
  return topic;
}

/** How many of the items of one list another has. */
export function shared<Item>(items: readonly Item[], others: readonly Item[]): number {
  let count = 0;
  for (const item of items) if (others.includes(item)) count++;
  return count;
}

export const ownCount = (topic: Topic, list: 'names' | 'settings' | 'terms' | 'places', other: Topic) =>
  topic[list].length - shared(topic[list], other.terms);

/** Whether two sentences differ in one word of a list: "the east wing" and "the west wing". */
export const swapOne = (list: 'settings' | 'terms', a: Topic, b: Topic): boolean =>
  a[list].length === b[list].length && ownCount(a, list, b) === 1 && ownCount(b, list, a) === 1;

const isOwnName = (term: string | undefined, topic: Topic, other: Topic) =>
  term !== undefined && topic.names.includes(term) && !other.terms.includes(term);

function namesContrast(a: Topic, b: Topic): boolean {
  if (ownCount(a, 'names', b) === 0 || ownCount(b, 'names', a) === 0) return false;
  if (shared(a.names, b.names) === 0 || swapOne('terms', a, b)) return true;
  if (ownCount(a, 'places', b) > 0 && ownCount(b, 'places', a) > 0) return true;
  const differ = (ours: string | undefined, theirs: string | undefined) =>
    isOwnName(ours, a, b) && isOwnName(theirs, b, a);
  const subjects = a.names[0] === a.terms[0] || b.names[0] === b.terms[0];
  if (subjects && differ(a.names[0], b.names[0])) return true;
  // "Storm Ada" and "Storm Bram".
  const following = (name: string, { terms }: Topic) => terms[terms.indexOf(name) + 1];
  return a.names
    .slice(0, 2)
    .some((name) => b.names.includes(name) && differ(following(name, a), following(name, b)));
}

/** Whether each of two sentences names a person, place or event where the other names a different one. */
export function contrast(a: Topic, b: Topic): boolean {
  const isApart = (topic: Topic, other: Topic) =>
    topic.settings.length > 0 && shared(topic.settings, other.terms) === 0;
  return (isApart(a, b) && isApart(b, a)) || swapOne('settings', a, b) || namesContrast(a, b);
}
