import { countWords } from '@infodist/elements';
import { checkRange } from './check-range.js';
import type { Budget, Sentence } from './types.js';

/** A summary being filled. It stays within its budget, and never takes the same text twice. */
export class Draft<S extends Sentence> {
  readonly sentences: S[] = [];
  readonly #texts = new Set<string>();
  readonly #cost: (sentence: S) => number;
  #spent = 0;

  constructor(private readonly budget: Budget<S>) {
    checkRange('limit', budget.limit, 0);
    this.#cost = budget.cost ?? (({ text }) => countWords(text));
  }

  has({ text }: S): boolean {
    return this.#texts.has(text);
  }

  admits(sentence: S): boolean {
    return this.#spent + this.#cost(sentence) <= this.budget.limit && !this.has(sentence);
  }

  add(sentence: S): void {
    this.sentences.push(sentence);
    this.#texts.add(sentence.text);
    this.#spent += this.#cost(sentence);
  }
}

/** Takes sentences in order, passing over any that does not fit. */
export function fill<S extends Sentence>(ranked: readonly S[], budget: Budget<S>): S[] {
  const draft = new Draft(budget);
  for (const sentence of ranked) if (draft.admits(sentence)) draft.add(sentence);
  return draft.sentences;
}
