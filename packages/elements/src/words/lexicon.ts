import type { Language, Role } from '../languages/language.js';
import { tokenize } from './tokenize.js';

/** One spelling. A lexicon makes one object for each, so a long text costs a pointer a word. */
export interface Word {
  /** As written. */
  text: string;
  /** In lower case, with Unicode forms and apostrophes made uniform. */
  form: string;
  /** What its inflections share. "Three" and "3" have one stem, as have "2,000" and "2000", or "not" and "didn't". */
  stem: string;
  /** The stem's number in its lexicon, from 0. */
  term: number;
  /** Whether it is a stop word. Numbers and negations never are. */
  stop: boolean;
  capitalized: boolean;
  role: Role | undefined;
}

export const normalizeWord = (text: string): string =>
  (/\W/.test(text)
    ? text
        .normalize('NFKC')
        .replace(/\u00ad/g, '')
        .replaceAll('’', "'")
    : text
  ).toLowerCase();

/** Reads text into words, and numbers their stems in the order that it meets them. */
export class Lexicon {
  readonly #words = new Map<string, Word>();
  readonly #terms = new Map<string, number>();

  constructor(readonly language: Language) {}

  /** The number of distinct stems so far. */
  get size(): number {
    return this.#terms.size;
  }

  read(text: string): Word[] {
    return tokenize(text).map((token) => this.#words.get(token) ?? this.#add(token));
  }

  /** The terms of a text's words, with -1 for a stem not yet met. Unlike `read`, it adds nothing. */
  lookUp(text: string): number[] {
    return tokenize(text).map((token) => this.#terms.get(this.language.stem(normalizeWord(token))) ?? -1);
  }

  #add(text: string): Word {
    const form = normalizeWord(text);
    const role = /^[-−]?\p{Nd}/u.test(form) ? 'number' : this.language.role(form);
    const stem = this.language.stem(form);
    const term = this.#terms.get(stem) ?? this.#terms.size;
    const stop = role !== 'number' && role !== 'negation' && this.language.isStopWord(form);
    const word = { text, form, stem, term, stop, capitalized: /^\p{Lu}/u.test(text), role };
    this.#terms.set(stem, term);
    this.#words.set(text, word);
    return word;
  }
}
