import type { Sentence } from '../analyze.js';
import type { Tallies } from './tallies.js';

/**
 * An element is known by the company that it keeps: a word used once may still sit in the key sentence.
 * Scores each sentence by its content words, scales the scores to a mean of 1, and gives each element the
 * sum and the best of those of the sentences that hold it.
 * @param power 1 takes the mean over a sentence's words; less favours a longer sentence
 */
export function companyOf({ index, sentences }: Tallies, values: Float32Array, power = 1) {
  const scoreOf = ({ words }: Sentence) => {
    let sum = 0;
    // Starting from 3 keeps a very short sentence from topping the list.
    let count = 3;
    for (const { term, stop } of words) {
      if (stop) continue;
      sum += values[term]!;
      count++;
    }
    return sum / count ** power;
  };
  const scores = sentences.map(scoreOf);
  const scale = scores.length / (scores.reduce((total, score) => total + score, 0) || 1);

  const sum = new Float32Array(index.size);
  const best = new Float32Array(index.size);
  for (const [place, sentence] of sentences.entries()) {
    const score = scores[place]! * scale;
    const elements = index.of(sentence);
    for (let at = 0; at < elements.length; at++) {
      const element = elements[at]!;
      sum[element]! += score;
      if (score > best[element]!) best[element] = score;
    }
  }
  return { sum, best };
}
