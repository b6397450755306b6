import type { Language, Role } from '../languages/language.js';
import { memoryByLanguage, type SpellingMemory } from './spelling-memory.js';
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

type Spelling = Omit<Word, 'term'>;

/** Stemming is most of the cost of a new word, so spellings are remembered between lexicons. */
const memoryOf = memoryByLanguage<Spelling>();

function spellingOf(text: string, language: Language): Spelling {
  const form = normalizeWord(text);
  const role = /^[-−]?\p{Nd}/u.test(form) ? 'number' : language.role(form);
  const stop = role !== 'number' && role !== 'negation' && language.isStopWord(form);
  return { text, form, stem: language.stem(form), stop, capitalized: /^\p{Lu}/u.test(text), role };
}

/** Reads text into words, and numbers their stems in the order that it meets them. */
export class Lexicon {
  readonly #words = new Map<string, Word>();
  readonly #terms = new Map<string, number>();

  readonly #memory: SpellingMemory<Spelling>;

  constructor(readonly language: Language) {
    this.#memory = memoryOf(language);
  }

  /** The number of distinct stems so far. */
  get size(): number {
    return this.#terms.size;
  }

  read(text: string): Word[] {
    // V8's `map` changes the layout of its result once optimized, and all that reads words would be compiled again.
    const words: Word[] = [];
    for (const token of tokenize(text)) words.push(this.#words.get(token) ?? this.#add(token));
    return words;
  }

  /** The terms of a text's words, with -1 for a stem not yet met. Unlike `read`, it adds nothing. */
  lookUp(text: string): number[] {
    return tokenize(text).map((token) => this.#terms.get(this.language.stem(normalizeWord(token))) ?? -1);
  }

  #add(text: string): Word {
    const spelling = this.#memory.get(text) ?? this.#memory.keep(text, spellingOf(text, this.language));
    const { form, stem, stop, capitalized, role } = spelling;
    let term = this.#terms.get(stem);
    if (term === undefined) {
      term = this.#terms.size;
      this.#terms.set(stem, term);
    }
    const word = { text, form, stem, term, stop, capitalized, role };
    this.#words.set(text, word);
    return word;
  }
}
