/** Long enough to pass over the pieces of words that all text shares. */
const LENGTH = 8;

/** Numbers the runs of 8 bytes in texts: a cheap guide to the repeats that a compressor will find. */
export class Shingler {
  readonly #encoder = new TextEncoder();
  readonly #numbers = new Map<number, number>();

  get size(): number {
    return this.#numbers.size;
  }

  /** The distinct runs of a text, from 0. They are told apart by a 30-bit FNV-1a hash. */
  read(text: string): number[] {
    const bytes = this.#encoder.encode(text);
    const shingles = new Set<number>();
    for (let start = 0; start === 0 || start + LENGTH <= bytes.length; start++) {
      let hash = 0x811c9dc5;
      for (let at = start; at < start + LENGTH; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
      const number = this.#numbers.get(hash >> 2) ?? this.size;
      if (number === this.size) this.#numbers.set(hash >> 2, number);
      shingles.add(number);
    }
    return [...shingles];
  }
}
