import type { Language } from '../languages/language.js';
import type { Lexicon } from '../words/lexicon.js';
import { tokenize } from '../words/tokenize.js';
import { type Grammar, grammarOf } from './cues.js';
import { mix } from './hash.js';
import { type Share, sharesOf } from './share.js';
import { Statement } from './statement.js';
import type { Wording } from './tokens.js';

const flash = /^(?:breaking(?: news)?|just in|update(?: \d)?|exclusive|urgent|eilmeldung): (?=\S)/i;

/** Short spellings are remembered between readers, up to this many, as they are between lexicons. */
const remembered = 50_000;
const memories = new WeakMap<Language, Map<string, Share[]>>();

/** Reads the sentences of one lexicon. */
export class StatementReader {
  readonly #grammar: Grammar;
  readonly #language: Language;
  readonly #memory: Map<string, Share[]>;
  readonly #own = new Map<string, Share[]>();

  constructor({ language }: Lexicon) {
    this.#language = language;
    this.#grammar = grammarOf(language.tag);
    this.#memory = memories.get(language) ?? new Map();
    memories.set(language, this.#memory);
  }

  /** An opening such as "BREAKING:" says nothing, and is left out. */
  read({ text, words }: Wording): Statement {
    const label = flash.exec(text)?.[0];
    const said = label ? words.slice(tokenize(label).length) : words;
    return new Statement(text.slice(label?.length), this.#sharesIn(said), this.#grammar);
  }

  /** A quick sieve that every sentence with a running count passes, and few others do. */
  mayTally<Sentence extends Wording>(sentences: Sentence[]): Sentence[] {
    const numeric = sentences.flatMap((sentence) => {
      if (this.#grammar.english && !sentence.words.some(({ role }) => role === 'number')) return [];
      const shares = this.#sharesIn(sentence.words);
      const frame = shares.reduce((sum, { framed, hash }) => (framed ? mix(sum, hash) : sum), 0);
      return shares.some(({ number }) => number)
        ? { sentence, frame, tallying: shares.some(({ tallying }) => tallying) }
        : [];
    });
    // Any figure may be one if its wording recurs in a sentence that is no copy.
    const texts = new Map(numeric.map(({ frame, sentence }) => [frame, sentence.text]));
    const varied = new Set(
      numeric.flatMap(({ frame, sentence }) => (texts.get(frame) === sentence.text ? [] : frame)),
    );
    return numeric
      .filter(({ frame, tallying }) => tallying || varied.has(frame))
      .map(({ sentence }) => sentence);
  }

  #sharesIn(words: Wording['words']): Share[] {
    const all: Share[] = [];
    for (const word of words) {
      let shares = this.#memory.get(word.text) ?? this.#own.get(word.text);
      if (!shares) {
        shares = sharesOf(word, this.#grammar, this.#language);
        (word.text.length < 13 && this.#memory.size < remembered ? this.#memory : this.#own).set(
          word.text,
          shares,
        );
      }
      for (const share of shares) all.push(share);
    }
    return all;
  }
}
