import type { Settings } from '../options.js';
import { stem } from './stem.js';
import { TOKENIZERS } from './tokenizers.js';
import { Vocabulary } from './vocabulary.js';

export interface Encoded {
  tokens: number[];
  /** Where in `tokens` each sentence ends. */
  ends: number[];
}

export interface Candidate extends Encoded {
  /** How often each id occurs. Its length is the number of ids, `ABSENT` included. */
  counts: number[];
}

function encodeText(text: string, settings: Settings, idOf: (token: string) => number): Encoded {
  const tokenizer = TOKENIZERS[settings.tokenizer];
  const kept = settings.wordLimit === undefined ? text : tokenizer.truncate(text, settings.wordLimit);
  const tokens: number[] = [];
  const ends: number[] = [];
  for (const line of kept.split(/[\n\r]/)) {
    for (const token of tokenizer.tokens(line)) tokens.push(idOf(settings.stem ? stem(token) : token));
    if (tokens.length > (ends.at(-1) ?? 0)) ends.push(tokens.length);
  }
  return { tokens, ends };
}

/** Turns the texts into small integers, numbered by the candidate's vocabulary. */
export function encode(
  candidate: string,
  references: readonly string[],
  settings: Settings,
): { candidate: Candidate; references: Encoded[] } {
  const { add, find, counts } = new Vocabulary<string>();
  const { tokens, ends } = encodeText(candidate, settings, add);
  return {
    candidate: { tokens, ends, counts },
    references: references.map((text) => encodeText(text, settings, find)),
  };
}
