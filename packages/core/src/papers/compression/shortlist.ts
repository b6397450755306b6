import { maximizeCoverage } from '@infodist/selection';
import type { Allowance } from '../../allowance.js';
import type { Sentence } from '../../analyze.js';
import { totalCost } from '../sentences.js';
import { Shingler } from './shingler.js';

/** How many budgets' worth of sentences the compressor chooses among. */
const BUDGETS = 2;
/** So few are all tried. */
const FEW = 24;

/** The candidates that best cover the documents' runs of bytes, a run being worth the documents that hold it. */
export function shortlist(
  candidates: Sentence[],
  documents: readonly Sentence[][],
  allowance: Allowance,
): Sentence[] {
  const budget = BUDGETS * allowance.limit;
  if (candidates.length <= FEW || totalCost(candidates, allowance) <= budget) return candidates;
  const shingler = new Shingler();
  const shingles = new Map(documents.flat().map((sentence) => [sentence, shingler.read(sentence.text)]));
  const weights = new Int32Array(shingler.size);
  const lastHolder = new Int32Array(shingler.size).fill(-1);
  documents.forEach((sentences, document) => {
    for (const sentence of sentences) {
      for (const shingle of shingles.get(sentence)!) {
        if (lastHolder[shingle] !== document) weights[shingle]!++;
        lastHolder[shingle] = document;
      }
    }
  });
  const items = candidates.map((sentence) => ({
    cost: allowance.cost(sentence),
    elements: shingles.get(sentence)!,
  }));
  return maximizeCoverage({ budget, items, weights }, { stepLimit: 0 }).items.map(
    (item) => candidates[item]!,
  );
}
