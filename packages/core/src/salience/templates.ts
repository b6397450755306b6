import { type Sentence, type Source, stage } from '../analyze.js';

const lengthOf = (sentences: Sentence[]) => sentences.reduce((sum, { length }) => sum + length, 0);

/**
 * Headers and footers that no list of notices knows, in any language: sentences that stand word for word
 * before or after the text of different reports, and have next to no words in common with any of them.
 */
export const templatesOf = stage(({ sentences, documents, lexicon }): ReadonlySet<string> => {
  const firstHolder = new Map<string, Source>();
  const repeated = new Set<string>();
  for (const { text, source } of sentences) {
    const holder = firstHolder.get(text);
    if (!holder) firstHolder.set(text, source);
    else if (holder !== source) repeated.add(text);
  }
  if (repeated.size === 0) return repeated;

  const inReports = new Uint8Array(lexicon.size);
  const framing = new Map<string, Sentence[]>();
  for (const source of documents) {
    const prose = source.sentences.filter(({ kind }) => kind === 'prose');
    const own = prose.filter(({ text }) => !repeated.has(text));
    for (const { words } of own) for (const { term } of words) inReports[term] = 1;
    // A document with little text of its own is a copy, and what it shares is the report itself.
    if (3 * lengthOf(own) <= lengthOf(prose)) continue;
    for (const sentence of prose) {
      if (sentence.passage >= own[0]!.passage && sentence.passage <= own.at(-1)!.passage) continue;
      // Ahead of a single sentence stands the news that it adds to.
      if (own.length === 1 && sentence.passage < own[0]!.passage) continue;
      if (!framing.get(sentence.text)?.push(sentence)) framing.set(sentence.text, [sentence]);
    }
  }

  const offTopic = ({ words }: Sentence) => {
    const content = words.filter(({ stop }) => !stop);
    return 3 * content.filter(({ term }) => inReports[term]).length <= content.length;
  };
  const templates = [...framing].filter(([, [first, second]]) => second && offTopic(first!));
  return new Set(templates.map(([text]) => text));
});
