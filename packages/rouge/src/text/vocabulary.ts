/** The id of every token, or n-gram, that the candidate lacks. None can be a hit, so one id serves all. */
export const ABSENT = 0;

/** Numbers the candidate's tokens or n-grams from 1, and counts them. */
export class Vocabulary<Key> {
  /** How often each id was added. Its length is the number of ids, `ABSENT` included. */
  readonly counts: number[];
  private readonly ids = new Map<Key, number>();

  /** `taken` holds the counts of ids that are already in use. */
  constructor(taken: readonly number[] = [0]) {
    this.counts = taken.slice();
  }

  readonly find = (key: Key): number => this.ids.get(key) ?? ABSENT;

  readonly add = (key: Key): number => {
    let id = this.find(key);
    if (id === ABSENT) {
      id = this.counts.push(0) - 1;
      this.ids.set(key, id);
    }
    this.counts[id]!++;
    return id;
  };
}
