import { isContent, withoutAttribution } from './clauses.js';
import { outcomeOf } from './counts.js';
import type { Statement } from './statement.js';
import { is, readTokens, type Token } from './tokens.js';

/** What a sentence is about, as numbers of stems. */
export interface Topic {
  terms: number[];
  names: number[];
  /** The nouns of its phrases of place and cause: "wing" and "east" for "in the east wing". */
  settings: number[];
}

export function readTopic(tokens: Token[]): Topic {
  const topic: Topic = { terms: [], names: [], settings: [] };
  let inSetting = false;
  for (const token of withoutAttribution(tokens)) {
    if (token.mark || token.verb || is(token, 'preposition')) inSetting = is(token, 'place');
    if (!isContent(token) || (token.cues.length > 0 && !token.verb) || outcomeOf(token)) continue;
    const { term, capitalized } = token.word;
    topic.terms.push(term);
    if (capitalized && token !== tokens[0]) topic.names.push(term);
    if (inSetting) topic.settings.push(term);
  }
  return topic;
}

export const topicOf = ({ topic, wording, grammar }: Statement): Topic =>
  topic ?? readTopic(readTokens(wording, grammar));
