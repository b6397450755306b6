import {
  countWords,
  detectLanguage,
  Lexicon,
  loadLanguage,
  type SentenceKind,
  sentenceKinds,
  splitSentences,
  type Word,
} from '@infodist/elements';
import type { Background } from '@infodist/kolmogorov-approx';
import { checkDocuments, timeOf } from './check-documents.js';
import { InputError, OptionError } from './errors.js';
import type { Document, Input, Quote } from './types.js';

export interface Sentence {
  /** Its place in `Analysis.sentences`, or in `Analysis.knownSentences`. */
  index: number;
  source: Source;
  /** Its place in its source, from 0. */
  position: number;
  /** The number of its paragraph or list item in its source. */
  passage: number;
  text: string;
  start: number;
  end: number;
  kind: SentenceKind;
  words: Word[];
  /** In words, as a budget counts them. */
  length: number;
}

/** A document, read. */
export interface Source {
  /** Its place in `Analysis.documents`, or in `Analysis.known`. */
  index: number;
  document: Document;
  /** Its date in milliseconds. */
  time: number | undefined;
  sentences: Sentence[];
}

/** Documents read once, for any number of summaries. Treat it as read-only. */
export interface Analysis {
  documents: Source[];
  known: Source[];
  sentences: Sentence[];
  knownSentences: Sentence[];
  lexicon: Lexicon;
  background: Background | undefined;
}

function read(documents: readonly Document[], lexicon: Lexicon): Source[] {
  let count = 0;
  return documents.map((document, index) => {
    const time = document.date ? timeOf(document.date) : undefined;
    const source: Source = { index, document, time, sentences: [] };
    const spans = splitSentences(document.text);
    const words = spans.map(({ text }) => lexicon.read(text));
    const kinds = sentenceKinds(spans, words);
    source.sentences = spans.map(({ text, start, end, passage }, position) => ({
      index: count++,
      source,
      position,
      passage,
      text,
      start,
      end,
      kind: kinds[position]!,
      words: words[position]!,
      length: countWords(text),
    }));
    return source;
  });
}

/** Splits the documents into sentences and words. What else a method needs is added on first use, and kept. */
export async function analyze(input: Input): Promise<Analysis> {
  const lists = { documents: input?.documents, known: input?.known ?? [] };
  checkDocuments(lists);
  // An update of a line or two is too little to tell its language by.
  const brief = lists.documents.reduce((sum, { text }) => sum + text.length, 0) < 200;
  const texts = [...lists.documents, ...(brief ? lists.known : [])].map(({ text }) => text);
  const tag = input.language ?? (await detectLanguage(texts));
  const language = await loadLanguage(tag).catch((error: unknown) => {
    throw error instanceof RangeError ? new OptionError(error.message) : error;
  });

  const lexicon = new Lexicon(language);
  const documents = read(lists.documents, lexicon);
  const sentences = documents.flatMap((source) => source.sentences);
  if (!sentences.some(({ words }) => words.length > 0)) throw new InputError('the documents hold no text');
  const known = read(lists.known, lexicon);
  const knownSentences = known.flatMap((source) => source.sentences);
  return { documents, known, sentences, knownSentences, lexicon, background: input.background };
}

export const quoteOf = ({ text, source, start, end }: Sentence): Quote => ({
  text,
  document: source.document.id,
  start,
  end,
});

/** Makes a stage that runs once for each analysis, so that a second summary reuses it. */
export function stage<Result>(compute: (analysis: Analysis) => Result): (analysis: Analysis) => Result {
  const results = new WeakMap<Analysis, Result>();
  return (analysis) => {
    if (!results.has(analysis)) results.set(analysis, compute(analysis));
    return results.get(analysis)!;
  };
}
