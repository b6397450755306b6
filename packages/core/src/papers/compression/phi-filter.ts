import { type Estimator, maxDistance } from '@infodist/kolmogorov-approx';
import type { Analysis, Sentence } from '../../analyze.js';
import { applyPhi } from '../apply-phi.js';
import { type PaperOptions, paperDefaults } from '../options.js';
import { distinct, unrepeated } from '../sentences.js';
import { Shingler } from './shingler.js';

/** A run that more known sentences hold than this points to none of them. */
const MOST_HOLDERS = 32;
/** Sentences that share less of the longer one's runs are taken to be far apart. */
const LEAST_SHARE = 0.2;

/**
 * ∪ Bᵢᴬ by compression. Compressing all pairs would take seconds on a few articles, so each sentence is
 * compressed only with the known one that is most like it in runs of bytes.
 */
export function phiFilter(
  analysis: Analysis,
  estimator: Estimator<string>,
  { phi }: PaperOptions,
): Sentence[] {
  const known = distinct(analysis.knownSentences);
  if (known.length === 0) return unrepeated(analysis);
  const shingler = new Shingler();
  const holders: number[][] = [];
  const lengths = known.map(({ text }, other) => {
    const shingles = shingler.read(text);
    for (const shingle of shingles) {
      holders[shingle] ??= [];
      if (holders[shingle].length <= MOST_HOLDERS) holders[shingle].push(other);
    }
    return shingles.length;
  });

  const isFar = ({ text }: Sentence, bits: number) => {
    const shingles = shingler.read(text);
    const counts = new Map<number, number>();
    for (const shingle of shingles) {
      const others = holders[shingle];
      if (others && others.length <= MOST_HOLDERS)
        for (const other of others) counts.set(other, (counts.get(other) ?? 0) + 1);
    }
    let nearest = { other: -1, share: LEAST_SHARE };
    for (const [other, count] of counts) {
      const share = count / Math.max(shingles.length, lengths[other]!);
      if (share > nearest.share) nearest = { other, share };
    }
    return nearest.other < 0 || maxDistance(estimator, known[nearest.other]!.text, text) > bits;
  };
  return applyPhi(unrepeated(analysis), phi ?? paperDefaults.phi.compression, phi !== undefined, {
    isFar,
    bitsOf: ({ text }) => estimator.complexity([text]),
  });
}
