import type { Word } from '../words/lexicon.js';
import { titles } from './cues.js';
import { bare } from './kind-of.js';
import { Layout } from './layout.js';
import { partOfSpeech } from './tagger.js';
import type { ReadDocument, ReadSentence } from './types.js';

const isAcronym = ({ text }: Word) => /^[\p{Lu}.]{2,}$/u.test(text);

/** A headline or a notice, where capitals say nothing. */
const isDisplay = ({ text, words }: ReadSentence) =>
  words.length > 3 &&
  words.every((word) => word.capitalized || word.stop || word.role === 'number') &&
  !(text.endsWith('.') && /\p{Ll}/u.test(text));

/** Whether a word opens its sentence, a quotation or an aside. */
const opens = (layout: Layout, index: number) =>
  index === 0 || /(?:["“‘«„`(]|: | ')$/.test(layout.gap(index));

/** Tells the capitals of names from those that a word's position forces, by how the documents use it elsewhere. */
export class Capitals {
  readonly #lower = new Set<string>();
  readonly #upper = new Set<string>();
  readonly #tags = new Map<string, string>();

  constructor(
    documents: readonly ReadDocument[],
    private readonly english: boolean,
  ) {
    for (const sentence of documents.flatMap(({ sentences }) => sentences)) {
      if (isDisplay(sentence)) continue;
      let layout: Layout | undefined;
      sentence.words.forEach(({ capitalized, form }, index) => {
        if (!capitalized) this.#lower.add(form);
        else if (index > 0 && !this.#upper.has(form)) {
          layout ??= new Layout(sentence);
          if (!opens(layout, index)) this.#upper.add(form);
        }
      });
    }
  }

  /** For each word of a sentence, whether it can be part of a name. */
  named(layout: Layout): boolean[] {
    const display = isDisplay(layout);
    return layout.words.map((word, index) => {
      if (!word.capitalized) return false;
      const forced = display || opens(layout, index);
      if (!display && isAcronym(word)) return true;
      if (word.text.length === 1 && layout.text[layout.end(index)] === '.') return true;
      if (!forced) return !word.stop || (word.form === 'may' && layout.words[index - 1]!.capitalized);
      if (word.stop || word.role) return false;
      return this.#opensName(word, !display && layout.words[index + 1]?.capitalized === true);
    });
  }

  #opensName({ form }: Word, beforeCapital: boolean): boolean {
    const word = bare(form);
    const common = this.#lower.has(word);
    if (this.#upper.has(word) && (beforeCapital || !common)) return true;
    if (!this.english || common) return false;
    if (!this.#tags.has(word)) this.#tags.set(word, partOfSpeech(word));
    const tag = this.#tags.get(word);
    return tag === 'PROPN' || (beforeCapital && (tag === 'NOUN' || word === 'new' || titles.has(word)));
  }
}
