/** Distinct indexes into a table of code lengths. */
type ElementSet = readonly number[];

/** A known set that holds an element, and the bits that it has from that element on. */
interface Postings {
  sets: number[];
  rests: number[];
}

/**
 * The φ filter under the coding estimator: makes a test of whether D_max from a set to every known set
 * exceeds `phi`, or some smaller distance `within`. `bits[e]` is the code length of element e.
 *
 * D_max(x, y) = max(K(x), K(y)) − K(x ∩ y). With elements ordered rarest first, all that comes before the
 * first shared one is unshared, so that one lies within φ bits of the start of both sets. Only those
 * prefixes are indexed and probed (prefix filtering; Chaudhuri, Ganti and Kaushik, 2006).
 *
 * The answer is exact unless more than `probeLimit` index entries match, when the set counts as far.
 */
export function farFromAll(
  known: readonly ElementSet[],
  bits: ArrayLike<number>,
  phi: number,
  probeLimit = Infinity,
): (set: ElementSet, within?: number) => boolean {
  const holders = new Int32Array(bits.length);
  for (const set of known) for (const element of set) holders[element]!++;
  const sizeOf = (set: ElementSet) => set.reduce((sum, element) => sum + bits[element]!, 0);
  const sizes = known.map(sizeOf);
  const smallest = sizes.reduce((a, b) => Math.min(a, b), Infinity);

  function* prefix(set: ElementSet, size: number) {
    let rest = size;
    for (const element of set.toSorted((a, b) => holders[a]! - holders[b]! || a - b)) {
      if (size - rest > phi) return;
      yield { element, rest };
      rest -= bits[element]!;
    }
  }

  const index: Postings[] = new Array(bits.length);
  known.forEach((set, y) => {
    for (const { element, rest } of prefix(set, sizes[y]!)) {
      index[element] ??= { sets: [], rests: [] };
      index[element].sets.push(y);
      index[element].rests.push(rest);
    }
  });

  const lastHeld = new Int32Array(bits.length);
  let turn = 0;
  return (set, within = phi) => {
    const near = Math.min(phi, within);
    const size = sizeOf(set);
    // Two small sets are close even if they share nothing.
    if (Math.max(size, smallest) <= near) return false;
    turn++;
    for (const element of set) lastHeld[element] = turn;

    let probes = 0;
    for (const { element, rest } of prefix(set, size)) {
      const { sets = [], rests = [] } = index[element] ?? {};
      for (let at = 0; at < sets.length; at++) {
        if (++probes > probeLimit) return true;
        const needed = Math.max(size, sizes[sets[at]!]!) - near;
        if (Math.min(rest, rests[at]!) < needed) continue;
        let shared = 0;
        for (const other of known[sets[at]!]!) if (lastHeld[other] === turn) shared += bits[other]!;
        if (shared >= needed) return false;
      }
    }
    return true;
  };
}
