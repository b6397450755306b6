import type { Analysis, Sentence } from '../analyze.js';
import type { Reason } from '../types.js';
import { reportsOf } from './reports.js';
import { talliesOf } from './tallies.js';
import { fullWeight } from './weights.js';

const shownElements = 6;

/** For each sentence, the content words and pairs that no earlier one holds, as it spells them. */
function additionsOf(sentences: Sentence[], analysis: Analysis): Map<number, string>[] {
  const { index } = talliesOf(analysis);
  const covered = new Set<number>();
  return sentences.map((sentence) => {
    const { words } = sentence;
    const elements = index.of(sentence);
    const added = new Map<number, string>();
    const add = (element: number, text: string) => {
      if (!covered.has(element)) added.set(element, text);
      covered.add(element);
    };
    for (const [at, word] of words.entries()) {
      if (word.stop) continue;
      add(word.term, word.text);
      const previous = words[at - 1];
      if (previous && !previous.stop) add(elements[2 * at - 1]!, `${previous.text} ${word.text}`);
    }
    return added;
  });
}

/** A report supports a sentence if one of its own holds half, and at least two, of the words that it adds. */
function supportOf(additions: Map<number, string>[], analysis: Analysis): number[] {
  const { words: wordCount } = talliesOf(analysis).index;
  const adder = new Int32Array(wordCount).fill(-1);
  const needed = additions.map((added, place) => {
    const terms = [...added.keys()].filter((element) => element < wordCount);
    for (const term of terms) adder[term] = place;
    return Math.max(2, terms.length / 2);
  });

  const support = additions.map(() => 0);
  for (const report of reportsOf(analysis)) {
    const supported = new Set<number>();
    for (const { words } of report) {
      const held = words.filter(({ term }) => adder[term]! >= 0);
      if (held.length < 2) continue;
      const hits = new Map<number, number>();
      for (const term of new Set(held.map(({ term }) => term)))
        hits.set(adder[term]!, (hits.get(adder[term]!) ?? 0) + 1);
      for (const [place, count] of hits) if (count >= needed[place]!) supported.add(place);
    }
    for (const place of supported) support[place]!++;
  }
  return support;
}

/** The weightiest of a sentence's additions, without a word that one of those pairs shows already. */
function weightiest(added: Map<number, string>, analysis: Analysis, weights: Int32Array): Reason['elements'] {
  const { words, first, second } = talliesOf(analysis).index;
  const ranked = [...added.keys()].sort((a, b) => weights[b]! - weights[a]!);
  const pairs = ranked.slice(0, shownElements).filter((element) => element >= words);
  const paired = new Set(pairs.flatMap((pair) => [first[pair - words], second[pair - words]]));
  return ranked
    .filter((element) => !paired.has(element))
    .slice(0, shownElements)
    .map((element) => ({ text: added.get(element)!, weight: weights[element]! / fullWeight }));
}

export function reasonsFor(sentences: Sentence[], analysis: Analysis, weights: Int32Array): Reason[] {
  const additions = additionsOf(sentences, analysis);
  const support = supportOf(additions, analysis);
  return additions.map((added, place) => ({
    elements: weightiest(added, analysis, weights),
    sources: Math.max(1, support[place]!),
  }));
}
