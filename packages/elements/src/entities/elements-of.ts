import type { Word } from '../words/lexicon.js';
import { keyOf } from './layout.js';
import type { Element, Mention } from './types.js';

/**
 * The levels of Long et al. (2009, section V-E). With `words`, "George Bush" is two elements; with
 * `entities` it is one; with `normalized` it is the same one as "George W. Bush".
 */
export type Level = 'words' | 'entities' | 'normalized';

/** The elements of a sentence, in order and with repeats: its entities, and its other words but stop words. */
export function elementsOf(words: readonly Word[], mentions: readonly Mention[], level: Level): Element[] {
  const elements: Element[] = [];
  let next = 0;
  for (let at = 0; at < words.length; ) {
    const mention = level === 'words' ? undefined : mentions[next];
    if (mention?.from === at) {
      const written = words.slice(at, mention.to);
      elements.push(level === 'normalized' ? mention.entity : { key: keyOf(written), words: written });
      at = mention.to;
      next++;
    } else {
      const word = words[at++]!;
      if (!word.stop) elements.push({ key: word.stem, words: [word] });
    }
  }
  return elements;
}
