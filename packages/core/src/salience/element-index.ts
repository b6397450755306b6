import type { Word } from '@infodist/elements';

/**
 * Numbers the elements of some text: a word has its term's number, and pairs of adjacent words follow
 * from `words` up. Pairs are found by open addressing, since a large input has millions of them.
 */
export class ElementIndex {
  size: number;
  /** The two terms of each pair, at its number less `words`. */
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly #slots: Int32Array;

  constructor(
    readonly words: number,
    mostPairs: number,
  ) {
    this.size = words;
    this.first = new Int32Array(mostPairs);
    this.second = new Int32Array(mostPairs);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(1.3 * mostPairs + 2)));
  }

  /** The number of a pair, or 0 if it was never added. */
  pair(first: number, second: number): number {
    return this.#slots[this.#slotOf(first, second)]!;
  }

  add(words: readonly Word[]): void {
    for (let at = 1; at < words.length; at++) {
      const first = words[at - 1]!.term;
      const second = words[at]!.term;
      const slot = this.#slotOf(first, second);
      if (this.#slots[slot]) continue;
      this.first[this.size - this.words] = first;
      this.second[this.size - this.words] = second;
      this.#slots[slot] = this.size++;
    }
  }

  /** The elements of a run of terms, with repeats. A term of -1, and a pair never added, are passed over. */
  elementsOf(terms: readonly number[]): number[] {
    const elements: number[] = [];
    for (let at = 0; at < terms.length; at++) {
      if (terms[at]! < 0) continue;
      elements.push(terms[at]!);
      const pair = at > 0 ? this.pair(terms[at - 1]!, terms[at]!) : 0;
      if (pair) elements.push(pair);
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

export const termsOf = (words: readonly Word[]): number[] => words.map(({ term }) => term);
