import type { Language } from '../languages/language.js';
import type { Lexicon, Word } from '../words/lexicon.js';
import { memoryByLanguage, type SpellingMemory } from '../words/spelling-memory.js';
import { tokenize } from '../words/tokenize.js';
import { type Grammar, grammarOf } from './cues.js';
import { mix } from './hash.js';
import { type Share, sharesOf } from './share.js';
import { Statement } from './statement.js';
import type { Wording } from './tokens.js';

const flash = /^(?:breaking(?: news)?|just in|update(?: \d)?|exclusive|urgent|eilmeldung): (?=\S)/i;

const memoryOf = memoryByLanguage<Share[]>();

interface Met {
  word: Word;
  shares: Share[];
  /** Another spelling with the same stem. */
  next: Met | undefined;
}

/** Reads the sentences of one lexicon. */
export class StatementReader {
  readonly #grammar: Grammar;
  readonly #language: Language;
  readonly #memory: SpellingMemory<Share[]>;
  /** By term, which is several times quicker than by text. */
  readonly #met: (Met | undefined)[];

  constructor({ language, size }: Lexicon) {
    this.#met = new Array(size);
    this.#language = language;
    this.#grammar = grammarOf(language.tag);
    this.#memory = memoryOf(language);
  }

  /** An opening such as "BREAKING:" says nothing, and is left out. */
  read({ text, words }: Wording): Statement {
    const label = flash.exec(text)?.[0];
    const said = label ? words.slice(tokenize(label).length) : words;
    return new Statement(text.slice(label?.length), this.#sharesIn(said), this.#grammar);
  }

  /** A quick sieve that every sentence with a running count passes, and few others do. */
  mayTally<Sentence extends Wording>(sentences: Sentence[]): Sentence[] {
    const numeric: { sentence: Sentence; frame: number; tallying: boolean }[] = [];
    for (const sentence of sentences) {
      if (this.#grammar.english && !sentence.words.some(({ role }) => role === 'number')) continue;
      let [frame, number, tallying] = [0, false, false];
      for (const share of this.#sharesIn(sentence.words)) {
        if (share.framed) frame = mix(frame, share.hash);
        number ||= share.number;
        tallying ||= share.tallying;
      }
      if (number) numeric.push({ sentence, frame, tallying });
    }
    // Any figure may be one if its wording recurs in a sentence that is no copy.
    const texts = new Map(numeric.map(({ frame, sentence }) => [frame, sentence.text]));
    const varied = new Set(
      numeric.flatMap(({ frame, sentence }) => (texts.get(frame) === sentence.text ? [] : frame)),
    );
    return numeric
      .filter(({ frame, tallying }) => tallying || varied.has(frame))
      .map(({ sentence }) => sentence);
  }

  #sharesIn(words: readonly Word[]): Share[] {
    const all: Share[] = [];
    for (const word of words) {
      let met = this.#met[word.term];
      while (met && met.word !== word) met = met.next;
      const { shares } = met ?? this.#add(word);
      for (let index = 0; index < shares.length; index++) all.push(shares[index]!);
    }
    return all;
  }

  #add(word: Word): Met {
    const shares =
      this.#memory.get(word.text) ??
      this.#memory.keep(word.text, sharesOf(word, this.#grammar, this.#language));
    const met = { word, shares, next: this.#met[word.term] };
    this.#met[word.term] = met;
    return met;
  }
}
