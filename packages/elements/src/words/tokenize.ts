import { isUnspaced, segmentWords } from './unspaced.js';

/** Unicode classes are several times slower than ASCII ones, so the one pattern is built with each. */
function tokenPattern(letter: string, inWord: string, digit: string, symbol: string, flags: string) {
  const initials = `(?:${letter}\\.){2,9}`;
  const elision = `(?:[cdjlmnstCDJLMNST]|[Qq]u|[dn]ell|d?all|sull)['’](?=${letter}{2}|[aàyè])`;
  const sign = String.raw`(?:(?<![^\s(])[-−](?=\d))?`;
  const joint = `(?:(?<=${digit})[.,:](?=${digit})|['’](?=${letter}))`;
  return new RegExp(`${initials}|${elision}|${sign}${inWord}+(?:${joint}${inWord}+){0,9}|${symbol}`, flags);
}

const ascii = tokenPattern('[A-Za-z]', '[A-Za-z0-9]', '\\d', '[$%]', 'g');
const beyondAscii = /[^\0-\x7f‘’“”–—…]/;
let unicode: RegExp | undefined;

/**
 * The words, numbers, currency signs and per cent signs of a text, each exactly as written, so that a
 * moving `indexOf` finds it. "U.S.", "don't", "3.5" and "9:15" are one token; "l'eau" and "well-known" are two.
 */
export function tokenize(text: string): string[] {
  if (!beyondAscii.test(text)) return text.match(ascii) ?? [];
  unicode ??= tokenPattern(
    '\\p{L}',
    '[\\p{L}\\p{M}\\p{N}\\u00ad\\u200c\\u200d]',
    '\\p{Nd}',
    '[\\p{Sc}%]',
    'gu',
  );
  const tokens: string[] = text.match(unicode) ?? [];
  return isUnspaced(text)
    ? tokens.flatMap((token) => (isUnspaced(token) ? segmentWords(token) : token))
    : tokens;
}
