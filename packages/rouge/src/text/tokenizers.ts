import { segmentWords } from './segment-words.js';

export interface Tokenizer {
  /** The tokens of a line, in lower case. */
  tokens(line: string): string[];
  /** The text up to the end of word number `limit`. */
  truncate(text: string, limit: number): string;
}

/** Scored by character, as is the custom for Chinese and Japanese. */
const BY_CHARACTER = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰ`;
/** Alphabets without spaces, where one letter says too little, and words come from a dictionary. */
const BY_DICTIONARY = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const UNSPACED = new RegExp(`[${BY_CHARACTER}${BY_DICTIONARY}]`, 'u');
const NEEDS_DICTIONARY = new RegExp(`[${BY_DICTIONARY}]`, 'u');
const TOKEN = new RegExp(
  String.raw`[${BY_CHARACTER}]\p{M}*|[\p{L}\p{N}][[\p{L}\p{N}\p{M}]--[${BY_CHARACTER}]]*`,
  'gv',
);
/** Soft hyphens, joiners and the like. A zero-width space stays, because it parts words. */
const INVISIBLE = /(?!\u200b)\p{Default_Ignorable_Code_Point}/gu;
const NOT_ASCII = /[^\0-\x7f]/;

const asciiTokens = (line: string): string[] => line.toLowerCase().match(/[a-z0-9]+/g) ?? [];

function unicodeTokens(line: string): string[] {
  const tokens = line.replace(INVISIBLE, '').toLowerCase().normalize('NFC').match(TOKEN) ?? [];
  if (!NEEDS_DICTIONARY.test(line)) return tokens;
  return tokens.flatMap((token) => Array.from(segmentWords(token), ({ word }) => word));
}

function* unicodeWordEnds(text: string): Generator<number> {
  for (const { 0: run, index } of text.matchAll(/\S+/g)) {
    if (!UNSPACED.test(run)) yield index + run.length;
    else for (const { word, start } of segmentWords(run)) yield index + start + word.length;
  }
}

function* asciiWordEnds(text: string): Generator<number> {
  for (const { 0: run, index } of text.matchAll(/[^ \t-\r]+/g)) yield index + run.length;
}

const truncateBy = (wordEnds: (text: string) => Iterable<number>) => (text: string, limit: number) => {
  let words = 0;
  for (const end of wordEnds(text)) if (++words === limit) return text.slice(0, end);
  return text;
};

export const TOKENIZERS = {
  unicode: {
    tokens: (line) => (NOT_ASCII.test(line) ? unicodeTokens(line) : asciiTokens(line)),
    truncate: truncateBy(unicodeWordEnds),
  },
  ascii: {
    // "İ" and the kelvin sign would lower to ASCII letters, which ROUGE-1.5.5 never sees.
    tokens: (line) => asciiTokens(line.replace(/[\u0130\u212a]/g, ' ')),
    truncate: truncateBy(asciiWordEnds),
  },
} satisfies Record<string, Tokenizer>;
