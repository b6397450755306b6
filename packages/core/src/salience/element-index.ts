import type { Sentence } from '../analyze.js';

/**
 * Numbers the elements of some sentences: a word has its term's number, and pairs of adjacent words
 * follow from `words` up. Pairs are found by open addressing, since a large input has millions of them.
 */
export class ElementIndex {
  readonly size: number;
  /** The two terms of each pair, at its number less `words`. */
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly #slots: Int32Array;
  readonly #sequence: Int32Array;
  readonly #starts: Int32Array;

  constructor(
    sentences: readonly Sentence[],
    readonly words: number,
  ) {
    const tokens = sentences.reduce((sum, sentence) => sum + sentence.words.length, 0);
    this.first = new Int32Array(tokens);
    this.second = new Int32Array(tokens);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(1.3 * tokens + 2)));
    this.#sequence = new Int32Array(2 * tokens);
    this.#starts = new Int32Array(sentences.length + 1);

    let size = words;
    let end = 0;
    for (const sentence of sentences) {
      let previous = -1;
      for (const { term } of sentence.words) {
        if (previous >= 0) {
          const slot = this.#slotOf(previous, term);
          if (this.#slots[slot] === 0) {
            this.first[size - words] = previous;
            this.second[size - words] = term;
            this.#slots[slot] = size++;
          }
          this.#sequence[end++] = this.#slots[slot]!;
        }
        this.#sequence[end++] = term;
        previous = term;
      }
      this.#starts[sentence.index + 1] = end;
    }
    this.size = size;
  }

  /** A sentence's words, with the pair that they make between each two. */
  of({ index }: Sentence): Int32Array {
    return this.#sequence.subarray(this.#starts[index], this.#starts[index + 1]);
  }

  /** The same for the terms of other text, passing over a term of -1 and any pair that the sentences lack. */
  within(terms: readonly number[]): number[] {
    const elements: number[] = [];
    let previous = -1;
    for (const term of terms) {
      const pair = this.#slots[this.#slotOf(previous, term)]!;
      if (pair > 0) elements.push(pair);
      if (term >= 0) elements.push(term);
      previous = term;
    }
    return elements;
  }

  #slotOf(first: number, second: number): number {
    const mask = this.#slots.length - 1;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const pair = this.#slots[slot]! - this.words;
      if (pair < 0 || (this.first[pair] === first && this.second[pair] === second)) return slot;
    }
  }
}
