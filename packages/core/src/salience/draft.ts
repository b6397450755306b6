import { maximizeCoverage } from '@infodist/selection';
import type { Allowance } from '../allowance.js';
import type { Analysis, Sentence } from '../analyze.js';
import type { Summary } from '../types.js';
import { differ, type Gist, gistOf, overlaps } from './repeats.js';
import { rivalsAmong } from './rivals.js';
import { shortlist } from './shortlist.js';
import { talliesOf } from './tallies.js';
import { type Valued, valuation } from './valuation.js';

export interface Round {
  candidates: Sentence[];
  /** A sentence is chosen only with its owner. */
  owners: ReadonlyMap<Sentence, Sentence>;
  /** Whether sentences that overlap, yet differ, may both be chosen; penalties are waived too. */
  lenient: boolean;
}

/** A summary in the making. Each round of search fills the room that the earlier ones left. */
export class Draft {
  readonly chosen = new Set<Sentence>();
  /** How the search went: the first round that fell short of a proof, if any did. */
  search: NonNullable<Summary['search']> = { optimal: true, gap: 0 };
  readonly #gists = new Map<Sentence, Gist>();
  readonly #uncovered: Int32Array;
  readonly #value: (sentence: Sentence) => Valued;
  #room: number;

  constructor(
    private readonly analysis: Analysis,
    private readonly allowance: Allowance,
    weights: Int32Array,
  ) {
    ({ weights: this.#uncovered, value: this.#value } = valuation(analysis, weights));
    this.#room = allowance.limit;
  }

  /** Adds the best of the candidates. Returns whether it used them up, leaving out only repeats. */
  fill({ candidates, owners, lenient }: Round): boolean {
    const listed = shortlist(candidates, this.allowance, (sentence) => this.#value(sentence).worth);
    const pool = [...new Set([...this.chosen, ...listed])];
    const places = new Map(pool.map((sentence, place) => [sentence, place]));
    const earlier = Array.from(this.chosen, (_, place) => place);
    const rivals = rivalsAmong(pool, talliesOf(this.analysis).count);
    const conflict = (a: number, b: number) => a !== b && this.#repeats(pool[a]!, pool[b]!, lenient);
    const blocked = (place: number): boolean => {
      const owner = owners.get(pool[place]!);
      if (owner && !this.chosen.has(owner) && (!places.has(owner) || blocked(places.get(owner)!)))
        return true;
      const suspects = (this.chosen.size > 0 && rivals?.(place)) || earlier;
      return suspects.some((rival) => rival < earlier.length && conflict(place, rival));
    };
    const isOpen = (sentence: Sentence, place: number) => !this.chosen.has(sentence) && !blocked(place);

    const items = pool.map((sentence, place) => {
      if (!isOpen(sentence, place)) return { cost: this.#room + 1, elements: [] };
      const { elements, bonus } = this.#value(sentence);
      const owner = owners.get(sentence);
      const requires = owner && !this.chosen.has(owner) ? places.get(owner) : undefined;
      return {
        cost: this.allowance.cost(sentence),
        elements,
        bonus: lenient ? Math.max(bonus, 1) : bonus,
        requires,
      };
    });
    const problem = { budget: this.#room, weights: this.#uncovered, items, conflict, rivals };
    const { items: taken, optimal, gap } = maximizeCoverage(problem);

    for (const place of taken) {
      this.chosen.add(pool[place]!);
      this.#room = Math.max(0, this.#room - items[place]!.cost);
      for (const element of items[place]!.elements) this.#uncovered[element] = 0;
    }
    const narrowed = listed.length < candidates.length;
    if (this.search.optimal) this.search = narrowed ? { optimal: false } : { optimal, gap };
    // What fits and was passed over lost only to its penalties.
    const lackedRoom = (place: number) =>
      items[place]!.cost > this.#room && items[place]!.cost <= this.allowance.limit;
    return !pool.some((sentence, place) => lackedRoom(place) && isOpen(sentence, place));
  }

  #repeats(a: Sentence, b: Sentence, lenient: boolean): boolean {
    const [first, second] = [this.#gistOf(a), this.#gistOf(b)];
    return overlaps(first, second) && !(lenient && differ(a, b, first, second));
  }

  #gistOf(sentence: Sentence): Gist {
    if (!this.#gists.has(sentence)) this.#gists.set(sentence, gistOf(sentence));
    return this.#gists.get(sentence)!;
  }
}
