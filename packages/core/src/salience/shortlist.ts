import type { Allowance } from '../allowance.js';
import type { Sentence } from '../analyze.js';
import { fingerprint } from './fingerprint.js';

/** The search sees at least this many sentences, and enough to fill the budget this many times. */
const least = { sentences: 1500, budgets: 3 };

/** Of very many candidates, those worth most for their cost. Lines that differ only in figures come after all others. */
export function shortlist(
  candidates: Sentence[],
  { cost, limit }: Allowance,
  worthOf: (sentence: Sentence) => number,
): Sentence[] {
  if (candidates.length <= least.sentences) return candidates;
  const ranked = candidates
    .filter((sentence) => cost(sentence) <= limit)
    .map((sentence) => ({ sentence, density: worthOf(sentence) / (cost(sentence) || 1) }))
    .sort((a, b) => b.density - a.density);

  const patterns = new Set<number>();
  const [listed, lookAlikes]: [Sentence[], Sentence[]] = [[], []];
  let total = 0;
  const isFull = () => listed.length >= least.sentences && total >= least.budgets * limit;
  const add = (sentence: Sentence) => {
    listed.push(sentence);
    total += cost(sentence);
  };
  for (const { sentence } of ranked) {
    if (isFull()) break;
    const pattern = fingerprint(sentence.words.filter(({ text }) => !/\d/.test(text)));
    if (patterns.has(pattern)) lookAlikes.push(sentence);
    else add(sentence);
    patterns.add(pattern);
  }
  for (const sentence of lookAlikes) if (!isFull()) add(sentence);
  return listed;
}
