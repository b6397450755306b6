import type { Block } from '../blocks.js';
import type { Paragraph } from './paragraphs-of.js';

const unspaced = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，ー]{2}$/u;
const lineEndHyphen = /(?<![\p{L}\p{N}])([\p{L}\p{N}]+)( ?)[-‐]\n([\p{L}\p{N}]+)/gu;

/** Halves that are in the word list, but at a line's end are far more often syllables. */
const prefixes = /^(?:a|be|con|de|dis|en|ex|im|in|inter|mis|out|over|per|pre|pro|re|sub|trans|un|under)$/;
const suffixes =
  /^(?:able|age|al|ally|ate|ed|er|ers|es|est|ful|ing|ings|ion|ions|ism|ist|less|ly|ment|ness|or|ship)$/;

/** Each paragraph as one line, without the hyphens that only served to break a word. */
export async function joinLines(paragraphs: Paragraph[]): Promise<Block[]> {
  const texts = paragraphs.map(({ lines }) => lines.join('\n').replaceAll('\u00ad\n', ''));
  const whole = texts.join(' ').toLowerCase();
  const own = new Set(whole.replace(lineEndHyphen, ' ').match(/[\p{L}\p{N}]+/gu));
  const compounds = new Set(
    [...whole.matchAll(/(?<![\p{L}\p{N}])(?=([\p{L}\p{N}]+-[\p{L}\p{N}]+))/gu)].map(([, pair]) => pair),
  );
  const english = /[-‐]\n/.test(whole) ? await englishWords() : new Set();
  const isWord = (word: string) => own.has(word) || english.has(word);

  // The document's own spelling comes first; failing that, a real hyphen joins two words that do not make one.
  const mend = (written: string, before: string, space: string, after: string): string => {
    const [head, tail] = [before.toLowerCase(), after.toLowerCase()];
    const areWords = isWord(head) && isWord(tail) && !prefixes.test(head) && !suffixes.test(tail);
    // In a justified line the hyphen can stand so far from its word that it looks like a dash.
    if (space)
      return /^\p{Ll}/u.test(after) && /\p{L}$/u.test(head) && (isWord(head + tail) || !areWords)
        ? before + after
        : written;
    if (compounds.has(`${head}-${tail}`) || /\p{N}/u.test(head + tail)) return `${before}-${after}`;
    if (own.has(head + tail)) return before + after;
    if (/\p{Ll}\n\p{Lu}|\p{Lu}\n\p{Ll}/u.test(`${before}\n${after}`)) return `${before}-${after}`;
    if (english.has(head + tail)) return before + after;
    if (tail === 'and' || tail === 'or') return `${before}- ${after}`;
    return areWords ? `${before}-${after}` : before + after;
  };

  return texts.map((text, i) => ({
    kind: paragraphs[i]!.kind,
    text: text.replace(lineEndHyphen, mend).replace(/\n/g, (_, at: number, wrapped: string) => {
      const isDash = /\S[-‐–—/]/.test(wrapped.slice(Math.max(0, at - 2), at));
      return isDash || unspaced.test(wrapped.charAt(at - 1) + wrapped.charAt(at + 1)) ? '' : ' ';
    }),
  }));
}

async function englishWords(): Promise<Set<string>> {
  const { dictionary } = await import('@zxcvbn-ts/language-en');
  return new Set([...dictionary.commonWords, ...dictionary.wikipedia]);
}
