import type { Word } from '../words/lexicon.js';
import type { Candidate, EntityKind, ReadSentence } from './types.js';

/** A sentence that knows where its words stand. */
export class Layout {
  readonly text: string;
  readonly words: Word[];
  readonly starts: number[];

  constructor({ text, words }: ReadSentence) {
    let end = 0;
    this.text = text;
    this.words = words;
    this.starts = words.map((word) => {
      const start = text.indexOf(word.text, end);
      end = start + word.text.length;
      return start;
    });
  }

  end(index: number): number {
    return this.starts[index]! + this.words[index]!.text.length;
  }

  /** The spaces and punctuation before a word. */
  gap(index: number): string {
    return this.text.slice(index > 0 ? this.end(index - 1) : 0, this.starts[index]);
  }

  candidate(kind: EntityKind, from: number, to: number): Candidate {
    const words = this.words.slice(from, to);
    const text = this.text.slice(this.starts[from], this.end(to - 1)).replace(/['’]s$/, '');
    return { kind, from, to, text, words, key: keyOf(words) };
  }
}

/** "U.S." and "US" are one name. */
export const keyOf = (words: readonly Word[]): string =>
  words.map(({ stem }) => stem.replace(/(?<=\D)\./g, '')).join(' ');
