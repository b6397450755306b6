import type { Analysis, Sentence } from '../analyze.js';
import { updateOf } from '../updates/update-of.js';
import { cuesOf } from './cues.js';
import { termsOf } from './element-index.js';
import { talliesOf } from './tallies.js';

/** People repeat what matters, so a sentence earns this share of its weight even where that is covered. */
const ownShare = 0.15;
/** The shares of their weight that sentences lose for being all quotation, or for opening with "But". */
const quotationPenalty = 0.3;
const connectivePenalty = 0.1;
/** Word for word, a possible change earns this share of what the best sentence does, on top of its own weight. */
const changeShare = 0.6;

/** Gives each sentence's distinct elements and the bonus for choosing it, and its worth if it stood alone. */
export function valuation(analysis: Analysis, weights: Int32Array) {
  const { index } = talliesOf(analysis);
  const cues = cuesOf(analysis);
  const { changed, fresh } = updateOf(analysis);
  const seenIn = new Int32Array(index.size);
  let visit = 0;

  const elementsOf = ({ words }: Sentence) => {
    visit++;
    return index.elementsOf(termsOf(words)).filter((element) => {
      if (seenIn[element] === visit) return false;
      seenIn[element] = visit;
      return true;
    });
  };
  const weightOf = (elements: number[]) => elements.reduce((sum, element) => sum + weights[element]!, 0);
  const bestDensity =
    changed.size &&
    fresh.reduce(
      (best, sentence) => Math.max(best, weightOf(elementsOf(sentence)) / Math.max(sentence.length, 10)),
      0,
    );

  return (sentence: Sentence) => {
    const elements = elementsOf(sentence);
    const weight = weightOf(elements);
    const { quoted, continues } = cues[sentence.index]!;
    const share = ownShare - quotationPenalty * quoted - connectivePenalty * Number(continues);
    const change = changed.has(sentence) ? changeShare * bestDensity * sentence.length : 0;
    const bonus = Math.ceil(share * weight + change) || 1;
    return { elements, bonus, worth: weight + bonus };
  };
}

export type Valuation = ReturnType<typeof valuation>;
