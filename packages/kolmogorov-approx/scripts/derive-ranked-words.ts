import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);
const read = (file: string) => readFileSync(resolve(`@zxcvbn-ts/language-en/${file}`), 'utf8');

/** The source drops single characters. Each of these is ranked just after a word about as common. */
const FOLLOWERS = new Map([
  ['you', ['i']],
  ['to', ['a']],
  ['dollars', ['$', '£', '€']],
  ['percent', ['%']],
  ['10', [...'123456789']],
  ['100', [...'0bcdefghjklmnopqrstuvwxyz']],
]);

const NEGATED = /^(?:do|does|did|is|was|were|are|has|have|had|[cw]ould|should|ai)n$/;

const source: string[] = JSON.parse(read('src/commonWords.json'));
const ranked = source
  // The source splits "don't" into "don" and "'t", and "u.s." from its last stop.
  .map((word) => (NEGATED.test(word) ? `${word}'t` : word))
  .map((word) => (/^(?:[a-z]\.)+[a-z]$/.test(word) ? `${word}.` : word))
  .filter((word) => /^(?:[\p{L}\d]+(?:'t)?|\d[\d.,:]*\d|(?:[a-z]\.){2,})$/u.test(word))
  .flatMap((word) => [word, ...(FOLLOWERS.get(word) ?? [])]);

const folder = new URL('../src/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL('ranked-words.ts', folder),
  `/*! ${read('NOTICE.md')} */\nexport const RANKED_WORDS: string = ${JSON.stringify([...new Set(ranked)].join(' '))};\n`,
);
