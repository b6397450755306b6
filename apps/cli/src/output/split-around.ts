const wordCharacter = /[\p{L}\p{N}]/u;

/** A quote cut into what comes before some of its words, the words, and the rest; whole if it lacks them. */
export function splitAround(text: string, words: string): [string, string, string] {
  const places: number[] = [];
  for (let at = words ? text.indexOf(words) : -1; at >= 0; at = text.indexOf(words, at + 1)) places.push(at);
  // "not" is also in "notice", but scripts without spaces have no edges to go by.
  const alone = (at: number) => !wordCharacter.test(text.charAt(at - 1) + text.charAt(at + words.length));
  const start = places.find(alone) ?? places[0];
  return start === undefined
    ? [text, '', '']
    : [text.slice(0, start), words, text.slice(start + words.length)];
}
