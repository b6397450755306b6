import type { Analysis, Sentence } from '../analyze.js';
import { updateOf } from '../updates/update-of.js';
import { cuesOf, isLead, namesAnyone } from './cues.js';
import { talliesOf } from './tallies.js';

/** People repeat what matters, so a sentence earns this share of its weight even where that is covered. */
const ownShare = 0.2;
/** The shares of its weight that a sentence loses for what makes it hard to read out of context. */
const quotationPenalty = 0.3;
const connectivePenalty = 0.15;
const strangerPenalty = 0.15;
const namelessPenalty = 0.15;
/** A summary that holds a document's opening sentence earns, once, as much as this many of the best words. */
const sceneWords = 3;
/** Word for word, a possible change earns this share of what the best sentence does, on top of its own weight. */
const changeShare = 0.5;

/** A sentence as the search sees it. `worth` is what it would earn on its own. */
export interface Valued {
  elements: number[];
  bonus: number;
  worth: number;
}

/** The objective: the elements' weights, with one more element that stands for setting the scene; and each sentence's part. */
export function valuation(analysis: Analysis, elementWeights: Int32Array) {
  const { index, holders, reportCount } = talliesOf(analysis);
  const cues = cuesOf(analysis);
  const { changed, fresh } = updateOf(analysis);
  const seenIn = new Int32Array(index.size);
  let visit = 0;

  const elementsOf = (sentence: Sentence) => {
    const all = index.of(sentence);
    const distinct: number[] = [];
    visit++;
    for (let at = 0; at < all.length; at++) {
      if (seenIn[all[at]!] !== visit) distinct.push(all[at]!);
      seenIn[all[at]!] = visit;
    }
    return distinct;
  };
  const weightOf = (elements: number[]) =>
    elements.reduce((sum, element) => sum + elementWeights[element]!, 0);
  const densityOf = (sentence: Sentence) => weightOf(elementsOf(sentence)) / Math.max(sentence.length, 10);
  const bestDensity = fresh
    .filter((sentence) => sentence.position < 3 || changed.size > 0)
    .reduce((best, sentence) => Math.max(best, densityOf(sentence)), 0);

  const penaltyOf = (sentence: Sentence) => {
    const { quoted, continues, shortNames } = cues[sentence.index]!;
    const stranger = shortNames.some(({ term }) => 2 * holders[term]! < reportCount);
    const nameless =
      !isLead(sentence) && !namesAnyone(sentence) && !sentence.words.some(({ role }) => role === 'number');
    return (
      quotationPenalty * quoted +
      connectivePenalty * Number(continues) +
      strangerPenalty * Number(stranger) +
      namelessPenalty * Number(nameless)
    );
  };

  const scene = index.size;
  const weights = new Int32Array(scene + 1);
  weights.set(elementWeights);
  weights[scene] = Math.round(sceneWords * bestDensity);

  const value = (sentence: Sentence): Valued => {
    const elements = elementsOf(sentence);
    const weight = weightOf(elements);
    const change = changed.has(sentence) ? changeShare * bestDensity * sentence.length : 0;
    const bonus = Math.ceil((ownShare - penaltyOf(sentence)) * weight + change) || 1;
    if (isLead(sentence)) elements.push(scene);
    return { elements, bonus, worth: weight + bonus };
  };
  return { weights, value };
}
