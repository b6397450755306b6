import type { Background } from '@infodist/kolmogorov-approx';

export interface Document {
  /** Unique across `documents` and `known`. */
  id: string;
  /** A blank line always ends a sentence. */
  text: string;
  title?: string;
  /** ISO 8601. */
  date?: string;
  url?: string;
}

/** `text` is the document's text from `start` to `end` (UTF-16 offsets), with white space collapsed. */
export interface Quote {
  text: string;
  document: string;
  start: number;
  end: number;
}

/** A ceiling on the summary's length. */
export type Budget =
  | { words: number }
  | { sentences: number }
  | { chars: number }
  /** A share, above 0 and up to 1, of the words in `documents`. */
  | { ratio: number }
  /** A unit of your own, such as a language model's tokens. The sentences' costs are added up. */
  | { limit: number; cost: (text: string) => number };

export interface Input {
  documents: Document[];
  /** What the reader has already read. */
  known?: Document[];
  /** A BCP 47 tag. Default: detected from the documents. */
  language?: string;
  /** Word frequencies for `coding`, `phrases` and distances. Default: general English. */
  background?: Background;
}

/** Why a sentence was chosen. */
export interface Reason {
  /** The words and word pairs that it adds to the summary, weightiest first. */
  elements: { text: string; weight: number }[];
  /** How many independent sources say much the same, its own included. Copies of a report count once. */
  sources: number;
}

/** A possible change: a later claim that differs from an earlier one. Shared words prove no contradiction. */
export interface Change {
  before: Quote;
  after: Quote;
  /** The words that differ, as each quote has them; one side is empty where a negation came or went. */
  from: string;
  to: string;
}

/** Plain JSON. */
export interface Summary {
  status: 'ok' | 'nothing-new';
  /** The sentences, one a line. */
  text: string;
  /** In reading order. `salience` gives each a reason. */
  sentences: (Quote & { reason?: Reason })[];
  /** The documents that `sentences` and `changes` quote. */
  sources: Omit<Document, 'text'>[];
  /** Present if there was a query, and no sentence of the summary has a word of it. */
  unanswered?: true;
  changes?: Change[];
  /** In words, for an update by `salience`: the documents' length, how much of it is new, and how much of that did not fit. */
  coverage?: { total: number; new: number; omitted: number };
  /** `gap` is relative, and absent where no bound is known. */
  search?: { optimal: boolean; gap?: number };
}
