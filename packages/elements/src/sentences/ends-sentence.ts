import { afterOrdinal, beforeOrdinal, leading, numbering, openers, trailing } from './abbreviations.js';

const nextWord = /^[^\p{L}\p{N}]{0,6}([\p{L}\p{M}\p{N}]*)(\.?)/u;
const opening = /^[^\p{L}\p{N}]+/u;
const initials = /^(?:\p{L}\p{Ll}?\.-?)*[\p{Lu}\p{Ll}]$/u;
const attribution = /^(?:\p{Lu}\S* ){1,2}(?:said|asked|says|asks|shouted|replied|wrote)[.,]/u;
const lowerStart = /^\p{Ll}+$/u;

const listed = (list: ReadonlySet<string>, word: string) => list.has(word) || list.has(word.toLowerCase());

/**
 * Whether punctuation that white space follows ends its sentence.
 * @param before the sentence up to the mark
 * @param mark the punctuation, with any closing quotation marks and brackets
 * @param after the start of what follows the white space
 */
export function endsSentence(before: string, mark: string, after: string): boolean {
  if (/^[.,;:]/.test(after) && !/^\.\w/.test(after)) return false;
  const [, next = '', dot] = nextWord.exec(after)!;
  const [last = '', previous = ''] = before.slice(-48).split(/\s+/).reverse();
  const word = last.replace(opening, '').replace(/^.{2,}(?:-|['’])(?=\p{Lu})|^\p{L}['’]/u, '');
  const lower = lowerStart.test(next);
  // Chat and reviews may be written with no capitals at all.
  const informal = () => /^\p{Ll}/u.test(before);

  if (mark !== '.') {
    if (lower) return /^[!?]+$/.test(mark) && informal();
    return mark.startsWith('.') || !attribution.test(after);
  }
  if (listed(leading, word)) return false;
  if (/^\d/.test(next) && (listed(numbering, word) || word.endsWith('str'))) return false;
  if (listed(trailing, word) || initials.test(word)) {
    // "z. B." and "т. е." are written with a space inside.
    if (leading.has(`${previous}${word}`.toLowerCase())) return false;
    return !lower && !dot && openers.has(next.toLowerCase());
  }
  if (/^(?:\d{1,3}|\d\d?\.\d\d?|[IVX]+)$/.test(word)) {
    if (before === last || lower) return false;
    if (openers.has(next.toLowerCase())) return true;
    const inDate = /^\d/.test(next) && (dot !== '' || previous.endsWith('.'));
    return !(inDate || beforeOrdinal.has(previous.toLowerCase()) || afterOrdinal.has(next.toLowerCase()));
  }
  // A small letter suggests an abbreviation that is not listed, unless the word is too long for one.
  return !lower || informal() || (word.length > 6 && lowerStart.test(word));
}
