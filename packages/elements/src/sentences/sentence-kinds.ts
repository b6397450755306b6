import { isUnspaced } from '../words/unspaced.js';
import { isBoilerplate } from './boilerplate.js';
import type { SentenceSpan } from './split-sentences.js';

/**
 * `prose` can be quoted: a whole sentence, a list item or a log line. A `fragment` says something but
 * does not stand alone, as a heading or a caption. `junk` is a notice, a byline, code or an encoded blob.
 */
export type SentenceKind = 'prose' | 'fragment' | 'junk';

const finished = /(?:[\p{Sentence_Terminal}…;](?:\s?["'”’“»«)\]」』）]|\[\d+\])*|["'”»])$/u;
const blob = /[A-Za-z\d+/=]{60}|[!-~]{250}/;
const statement =
  /^(?:(?:const|let|var) \w+ =|(?:function|def|func|fn) \w*\(|import .* from ['"]|#include|at \S+ ?\(.*:\d+|SELECT .* FROM |\$ \w|<\/?[a-z!][^>]*>.*>$|```)|\{$|^\}|\);$/;

function isCode(text: string): boolean {
  if (blob.test(text) || statement.test(text) || !/\p{L}/u.test(text) || /^(?:https?:|www\.)\S+$/.test(text))
    return true;
  const symbols = text.match(/[{}<>=|\\_^~[\]]/g)?.length ?? 0;
  return symbols > 5 && symbols > text.length / 12;
}

/** The kind of each sentence of one document. */
export function sentenceKinds(sentences: readonly SentenceSpan[]): SentenceKind[] {
  const complete = sentences.map(({ text }) => text.endsWith('.') || finished.test(text.slice(-24)));
  // Lists and logs do without full stops. Among full sentences, a line without one is a heading.
  const inList = (index: number) => {
    const bare = (offset: number) => complete[index + offset] === false;
    return (bare(-1) && (bare(-2) || bare(1))) || (bare(1) && bare(2));
  };
  const punctuated = complete.filter(Boolean).length > sentences.length / 2;

  return sentences.map(({ text, passage, mark }, index) => {
    if (isCode(text) || isBoilerplate(text)) return 'junk';
    if (mark === 'heading' || text.endsWith(':') || (!text.includes(' ') && !isUnspaced(text)))
      return 'fragment';
    if (complete[index] || mark === 'bullet') return 'prose';
    const endsParagraph = sentences[index - 1]?.passage === passage;
    const short = text.length < (isUnspaced(text) ? 8 : 20);
    const title = index === 0 && complete[1] === true;
    return !short &&
      !title &&
      (endsParagraph || text.length > 140 || !punctuated || (index > 2 && inList(index)))
      ? 'prose'
      : 'fragment';
  });
}
