import { farFromAll } from '@infodist/kolmogorov-approx';
import type { Analysis, Sentence } from '../../analyze.js';
import { applyPhi } from '../apply-phi.js';
import { type PaperOptions, paperDefaults } from '../options.js';
import { unrepeated } from '../sentences.js';
import { codeBookOf, UNITS_PER_BIT } from './code-book.js';

/** Index entries that all the sentences together may look at. It keeps the filter linear on any text. */
const PROBES = 100_000_000;

/** ∪ Bᵢᴬ: the sentences whose D_max to every known sentence exceeds φ, by the coding estimator. */
export async function phiFilter(analysis: Analysis, options: PaperOptions): Promise<Sentence[]> {
  const { phi = paperDefaults.phi.coding, level = paperDefaults.level } = options;
  const sentences = unrepeated(analysis);
  const { sizes, sets, knownSets } = await codeBookOf(analysis, level);
  const isFar = farFromAll(knownSets, sizes, phi * UNITS_PER_BIT, PROBES / sentences.length);
  return applyPhi(sentences, phi, options.phi !== undefined, {
    isFar: ({ index }, bits) => isFar(sets[index]!, bits * UNITS_PER_BIT),
    bitsOf: ({ index }) => sets[index]!.reduce((sum, element) => sum + sizes[element]!, 0) / UNITS_PER_BIT,
  });
}
