import {
  type Element,
  elementsOf,
  findEntities,
  type Level,
  type Mention,
  type ReadDocument,
} from '@infodist/elements/entities';
import { type Analysis, stage } from '../../analyze.js';
import { wordBits } from '../word-costs.js';

/** Code lengths are whole numbers of these, so that sums are exact on every platform. */
export const UNITS_PER_BIT = 64;

/** Documents as sets of numbered elements. */
export interface Encoding {
  elements: Element[];
  /** The distinct elements of each sentence, the documents' sentences being taken in turn. */
  sets: number[][];
}

export function encode(
  documents: readonly ReadDocument[],
  mentions: readonly Mention[][],
  level: Level,
): Encoding {
  const numbers = new Map<string, number>();
  const elements: Element[] = [];
  const numberOf = (element: Element) => {
    if (!numbers.has(element.key)) numbers.set(element.key, elements.push(element) - 1);
    return numbers.get(element.key)!;
  };
  const sets = documents
    .flatMap(({ sentences }) => sentences)
    .map(({ words }, index) => [...new Set(elementsOf(words, mentions[index]!, level).map(numberOf))]);
  return { elements, sets };
}

/** For each of `sentences`, and then each of `knownSentences`. */
export const mentionsOf = stage(({ documents, known, lexicon }) =>
  findEntities([...documents, ...known], lexicon.language).flat(),
);

export interface CodeBook {
  /** K of each element, in units. That of an entity is the sum of its words'. */
  sizes: number[];
  /** The elements of each of `Analysis.sentences`. */
  sets: number[][];
  knownSets: number[][];
}

async function compile(analysis: Analysis, level: Level): Promise<CodeBook> {
  const bits = await wordBits(analysis);
  const { elements, sets } = encode([...analysis.documents, ...analysis.known], mentionsOf(analysis), level);
  const sizeOf = ({ words }: Element) => words.reduce((sum, word) => sum + bits(word), 0);
  const { length } = analysis.sentences;
  return {
    // No element is quite free, or a word of every background document could never be news.
    sizes: elements.map((element) => Math.max(1, Math.round(UNITS_PER_BIT * sizeOf(element)))),
    sets: sets.slice(0, length),
    knownSets: sets.slice(length),
  };
}

const bookAt = (level: Level) => stage((analysis) => compile(analysis, level));
const books = { words: bookAt('words'), entities: bookAt('entities'), normalized: bookAt('normalized') };

export const codeBookOf = (analysis: Analysis, level: Level): Promise<CodeBook> => books[level](analysis);
