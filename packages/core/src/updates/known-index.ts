import { holds, type Statement } from '@infodist/elements/claims';
import { Postings } from './postings.js';

/** Bounds the work for a sentence among look-alikes. One that is missed for this is shown, never hidden. */
const mostScanned = 500;
const mostCompared = 20;
const mostNeighbours = 25;

/** Each feature sets a bit in each of two masks. A sentence that holds another has all of its bits. */
function maskOf({ features }: Statement, shift: number): number {
  return features.reduce((mask, feature) => mask | (1 << (feature >>> shift)), 0);
}

function hasAll({ features }: Statement, part: Statement): boolean {
  // A scan is quicker for a sentence of usual length.
  if (features.length < 100) return part.features.every((feature) => features.includes(feature));
  const all = new Set(features);
  return part.features.every((feature) => all.has(feature));
}

/** The known sentences, by their words and figures. */
export class KnownIndex {
  readonly #byBag = new Postings<number, number>();
  readonly #byFeature = new Postings<number, number>();
  readonly #masks: Int32Array;

  constructor(readonly known: readonly Statement[]) {
    this.#masks = new Int32Array(2 * known.length);
    for (const [place, statement] of known.entries()) {
      this.#byBag.add(statement.bag, place);
      for (const feature of statement.features) this.#byFeature.add(feature, place);
      this.#masks[2 * place] = maskOf(statement, 5);
      this.#masks[2 * place + 1] = maskOf(statement, 15);
    }
  }

  /** Whether one known sentence says all that a sentence does. */
  holds(statement: Statement): boolean {
    let rarest: readonly number[] | undefined;
    for (const feature of statement.features) {
      const places = this.#byFeature.get(feature);
      if (places.length === 0) return false;
      if (!rarest || places.length < rarest.length) rarest = places;
    }
    return this.#search(this.#byBag.get(statement.bag), statement) || this.#search(rarest ?? [], statement);
  }

  /** The largest share of a sentence's words and figures that one known sentence has. */
  likeness({ features }: Statement): number {
    const lists = features.map((feature) => this.#byFeature.get(feature)).filter(({ length }) => length > 0);
    const neighbours = lists
      .sort((a, b) => a.length - b.length)
      .slice(0, 4)
      .flatMap((places) => places.slice(-mostNeighbours));
    const own = new Set(features);
    const sharedWith = (place: number) =>
      new Set(this.known[place]!.features.filter((feature) => own.has(feature))).size;
    return Math.max(0, ...[...new Set(neighbours)].map((place) => sharedWith(place) / own.size));
  }

  #search(places: readonly number[], statement: Statement): boolean {
    const [low, high] = [maskOf(statement, 5), maskOf(statement, 15)];
    const first = Math.max(0, places.length - mostScanned);
    for (let at = places.length - 1, compared = 0; at >= first && compared < mostCompared; at--) {
      const place = places[at]!;
      if (low & ~this.#masks[2 * place]! || high & ~this.#masks[2 * place + 1]!) continue;
      const whole = this.known[place]!;
      if (!hasAll(whole, statement)) continue;
      if (holds(whole, statement)) return true;
      compared++;
    }
    return false;
  }
}
