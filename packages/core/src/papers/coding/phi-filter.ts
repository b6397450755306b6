import { farFromAll } from '@infodist/kolmogorov-approx';
import { type Analysis, type Sentence, stage } from '../../analyze.js';
import { applyPhi } from '../apply-phi.js';
import { type PaperOptions, paperDefaults } from '../options.js';
import { unrepeated } from '../sentences.js';
import { codeBookOf, UNITS_PER_BIT } from './code-book.js';

/** Index entries that all the sentences together may look at. It keeps the filter linear on any text. */
const PROBES = 30_000_000;

async function filter(analysis: Analysis, options: PaperOptions): Promise<Sentence[]> {
  const { phi = paperDefaults.phi.coding, level = paperDefaults.level } = options;
  const sentences = unrepeated(analysis);
  const { sizes, sets, knownSets } = await codeBookOf(analysis, level);
  const isFar = farFromAll(knownSets, sizes, phi * UNITS_PER_BIT, PROBES / sentences.length);
  return applyPhi(sentences, phi, options.phi !== undefined, {
    isFar: ({ index }, bits) => isFar(sets[index]!, bits * UNITS_PER_BIT),
    bitsOf: ({ index }) => sets[index]!.reduce((sum, element) => sum + sizes[element]!, 0) / UNITS_PER_BIT,
  });
}

/** Only the last result is kept: a change of method or budget reuses it, and a sweep of φ does not pile up. */
const lastOf = stage((): { key?: string; fresh?: Promise<Sentence[]> } => ({}));

/** ∪ Bᵢᴬ: the sentences whose D_max to every known sentence exceeds φ, by the coding estimator. */
export function phiFilter(analysis: Analysis, { phi, level }: PaperOptions): Promise<Sentence[]> {
  const last = lastOf(analysis);
  const key = `${phi} ${level}`;
  if (last.key !== key) Object.assign(last, { key, fresh: filter(analysis, { phi, level }) });
  return last.fresh!;
}
