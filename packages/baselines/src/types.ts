import type { Word } from '@infodist/elements';

export interface Sentence {
  text: string;
  words: readonly Word[];
  /** Its place in its document, from 0. */
  position: number;
}

/** The sentences to choose from, by document. Their words must come from one `Lexicon`. */
export type Documents<S extends Sentence = Sentence> = readonly (readonly S[])[];

/** A ceiling on the summary. Without `cost`, `limit` is in words. */
export interface Budget<S extends Sentence = Sentence> {
  limit: number;
  cost?: (sentence: S) => number;
}

/** The shape of every baseline. It returns the sentences in the order that it chose them. */
export type Baseline<Options = object> = <S extends Sentence>(
  documents: Documents<S>,
  budget: Budget<S>,
  options?: Options,
) => S[];
