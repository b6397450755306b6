export interface Counts {
  tokens: number;
  /** 0 where documents were not counted. */
  documents: number;
}

/** How common words are in some body of text. Plain data, so it can be posted to a worker. */
export interface Background extends Counts {
  /** A primary BCP 47 subtag, or `und`. */
  language: string;
  /** In lower case and unstemmed, stop words included. */
  words: ReadonlyMap<string, Counts>;
}

/** Counts the tokens of each document, as they are given. */
export function countBackground(documents: Iterable<Iterable<string>>, language: string): Background {
  const words = new Map<string, Counts>();
  const background = { language, tokens: 0, documents: 0, words };
  for (const tokens of documents) {
    const seen = new Set<string>();
    for (const token of tokens) {
      if (!words.has(token)) words.set(token, { tokens: 0, documents: 0 });
      words.get(token)!.tokens++;
      background.tokens++;
      seen.add(token);
    }
    for (const token of seen) words.get(token)!.documents++;
    if (seen.size > 0) background.documents++;
  }
  if (background.tokens === 0) throw new RangeError('a background needs at least one word; got none');
  return background;
}
