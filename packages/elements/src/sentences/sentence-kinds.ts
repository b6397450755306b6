import { countWords } from '../words/count-words.js';
import type { Word } from '../words/lexicon.js';
import { isUnspaced } from '../words/unspaced.js';
import { isBoilerplate } from './boilerplate.js';
import { isCode } from './is-code.js';
import type { SentenceSpan } from './split-sentences.js';

/**
 * `prose` can be quoted: a whole sentence, a list item or a log line. A `fragment` says something but
 * does not stand alone, as a heading or a caption. `junk` is a notice, a byline, code or an encoded blob.
 */
export type SentenceKind = 'prose' | 'fragment' | 'junk';

const finished = /(?:[\p{Sentence_Terminal}…;។](?:\s?["'”’“»«)\]」』）]|\[\d+\])*|["'”»])$/u;

/** Capitals on nearly every long word, as in a title, a credit or a menu. */
function isTitled(text: string): boolean {
  const words = text.match(/\p{L}{4,}/gu) ?? [];
  return words.length > 0 && words.filter((word) => /^\p{Lu}/u.test(word)).length > 0.75 * words.length;
}

/** The kind of each sentence of one document, given the words of each. */
export function sentenceKinds(sentences: readonly SentenceSpan[], words: readonly Word[][]): SentenceKind[] {
  const complete = sentences.map(({ text }) => text.endsWith('.') || finished.test(text.slice(-24)));
  const punctuated = complete.filter(Boolean).length > sentences.length / 2;

  /** Lists, logs and hasty writers do without full stops; so do headings, which stand alone and are short. */
  const isStatement = ({ text, passage }: SentenceSpan, index: number) => {
    const bare = (offset: number) => complete[index + offset] === false;
    const length = countWords(text);
    if (sentences[index - 1]?.passage === passage) return length > 1;
    if (length > 25 || (sentences.length === 1 && length > 2)) return true;
    if (isTitled(text) || /https?:\S+$/.test(text)) return !punctuated && length > 5 && /\d/.test(text);
    if (index === 0 && sentences.length > 1) return !punctuated && bare(1) && length > 3;
    const inList = (bare(-1) && index > 1) || bare(1);
    return length > (inList || !punctuated ? 2 : 8);
  };

  const notice = sentences.map(({ text }, index) => isBoilerplate(text, words[index]!));
  /** A question and its answer, such as "Got a story? Email us at…", are one notice if either is. */
  const opensNotice = (index: number) =>
    (notice[index] || notice[index + 1]) &&
    sentences[index]?.text.endsWith('?') &&
    sentences[index + 1]?.passage === sentences[index].passage;

  return sentences.map((sentence, index) => {
    const { text, mark } = sentence;
    if (notice[index] || opensNotice(index) || opensNotice(index - 1) || isCode(text, words[index]!))
      return 'junk';
    if (mark === 'heading' || text.endsWith(':')) return 'fragment';
    if (!text.includes(' ') && !isUnspaced(text) && !/^\p{L}+[.!?]$/u.test(text)) return 'fragment';
    return complete[index] || mark === 'bullet' || isStatement(sentence, index) ? 'prose' : 'fragment';
  });
}
