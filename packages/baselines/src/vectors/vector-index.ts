import type { Vector } from './vector.js';

/** An inverted index, for the dot products of a vector with all those added. */
export class VectorIndex {
  readonly #postings = new Map<number, { ids: number[]; weights: number[] }>();
  readonly #sums: number[] = [];

  /** Each term counts only for the last `memory` vectors that hold it. */
  constructor(private readonly memory = Infinity) {}

  add({ terms, weights }: Vector): void {
    const id = this.#sums.push(0) - 1;
    terms.forEach((term, at) => {
      if (!this.#postings.has(term)) this.#postings.set(term, { ids: [], weights: [] });
      const postings = this.#postings.get(term)!;
      postings.ids.push(id);
      postings.weights.push(weights[at]!);
    });
  }

  /** Visits each product above 0, with the other vector's number in the order added. */
  products({ terms, weights }: Vector, visit: (id: number, product: number) => void): void {
    const sums = this.#sums;
    const met: number[] = [];
    terms.forEach((term, index) => {
      const postings = this.#postings.get(term);
      const weight = weights[index]!;
      if (!postings || weight === 0) return;
      for (let at = Math.max(0, postings.ids.length - this.memory); at < postings.ids.length; at++) {
        const id = postings.ids[at]!;
        if (sums[id] === 0) met.push(id);
        sums[id]! += weight * postings.weights[at]!;
      }
    });
    for (const id of met) {
      visit(id, sums[id]!);
      sums[id] = 0;
    }
  }
}
