import type { Word } from '../words/lexicon.js';

/** `name` is any other name; `date` includes times of day. */
export type EntityKind = 'person' | 'location' | 'organization' | 'name' | 'date';

/** A unit of information: a word, or a name or date taken whole. */
export interface Element {
  /** Equal for equal elements. That of a word, or of a name of one word, is its stem. */
  key: string;
  words: Word[];
}

/** One thing, under the fullest of its mentions. All of them share the object. */
export interface Entity extends Element {
  kind: EntityKind;
  text: string;
}

/** A name or date as one sentence has it, with the kind that this sentence suggests. */
export interface Candidate extends Entity {
  /** Its place among the sentence's words; `to` is exclusive. */
  from: number;
  to: number;
  /** A date in ISO 8601, where that can be told. */
  resolved?: string | undefined;
}

export interface Mention extends Pick<Candidate, 'text' | 'from' | 'to'> {
  entity: Entity;
}

export interface ReadSentence {
  text: string;
  /** What `Lexicon.read` gives for `text`. */
  words: Word[];
}

export interface ReadDocument {
  sentences: readonly ReadSentence[];
  /** Its date in milliseconds, which "yesterday" and "May 15" are read against. */
  time?: number | undefined;
}
