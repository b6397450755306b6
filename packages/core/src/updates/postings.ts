const none: readonly never[] = [];

/** An inverted index. Each key's items are in the order that they were added. */
export class Postings<Key, Item> {
  readonly #lists = new Map<Key, Item[]>();

  add(key: Key, item: Item): void {
    const list = this.#lists.get(key);
    if (!list) this.#lists.set(key, [item]);
    else if (list.at(-1) !== item) list.push(item);
  }

  get(key: Key): readonly Item[] {
    return this.#lists.get(key) ?? none;
  }
}
