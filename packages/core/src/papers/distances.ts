import { countWords } from '@infodist/elements';
import {
  type Comparison,
  codingEstimator,
  compareAll,
  compressionEstimator,
} from '@infodist/kolmogorov-approx';
import type { Analysis, Sentence } from '../analyze.js';
import { InputError } from '../errors.js';
import type { Input } from '../types.js';
import { checkCompressible, inputOf, MOST_WORK, workOf } from './compression/work.js';
import { checkOneOf, levels, type PaperOptions } from './options.js';
import { contentOf, textOf } from './sentences.js';

export const estimators = ['coding', 'compression'] as const;

export interface DistanceOptions extends Pick<PaperOptions, 'level'> {
  /** Default: `coding`. */
  estimator?: (typeof estimators)[number];
}

/** Plain JSON. Every figure is conditional on the known documents, and lists follow `ids`. */
export interface Distances extends Omit<Comparison, 'comprehensive' | 'typical'> {
  estimator: (typeof estimators)[number];
  ids: string[];
  /** The id of the document that leaves least of the others unsaid. */
  comprehensive: string;
  /** The id of the document nearest to all the others. */
  typical: string;
}

/** The matrix is quadratic in itself. */
const MOST_DOCUMENTS = 500;
/** Each word is compared with every other document: this many comparisons take some seconds. */
const MOST_COMPARISONS = 200_000_000;

async function byCoding(
  analysis: Analysis,
  documents: Sentence[][],
  { level = 'normalized' }: DistanceOptions,
) {
  const { codeBookOf, UNITS_PER_BIT } = await import('./coding/code-book.js');
  const { sizes, sets, knownSets } = await codeBookOf(analysis, level);
  const estimator = codingEstimator((element: number) => sizes[element]! / UNITS_PER_BIT);
  const elements = documents.map((sentences) => new Set(sentences.flatMap(({ index }) => sets[index]!)));
  return compareAll(estimator.given(knownSets), elements);
}

async function byCompression(analysis: Analysis, documents: Sentence[][]) {
  const known = textOf(analysis.knownSentences);
  const texts = documents.map(textOf);
  const calls = (texts.length * (texts.length + 1)) / 2;
  if (workOf(calls, calls * known.length + texts.length * texts.join('').length) > MOST_WORK) {
    throw new InputError(
      `compressing every pair of these ${texts.length} documents would take too long; use the estimator coding`,
    );
  }
  const { loadBrotli } = await import('@infodist/kolmogorov-approx/brotli');
  return compareAll(compressionEstimator(await loadBrotli()).given([known]), texts);
}

/** Refuses what `distances` would, without the wait for an analysis. */
export function checkDistances(input: Input, { estimator }: DistanceOptions = {}): void {
  if (estimator === 'compression') checkCompressible(input, 'estimator');
  const count = input.documents.length;
  // No text has more words than characters, so most input passes without its words being counted again.
  const characters = input.documents.reduce((sum, { text }) => sum + text.length, 0);
  if (count <= MOST_DOCUMENTS && count * characters <= MOST_COMPARISONS) return;
  const words = input.documents.reduce((sum, { text }) => sum + countWords(text), 0);
  const most = Math.min(MOST_DOCUMENTS, Math.floor(Math.sqrt((MOST_COMPARISONS * count) / words)));
  if (count > most) {
    throw new InputError(
      `distances compares up to ${most} documents of this length; got ${count}: compare fewer, or summarize them with the method coding or salience`,
    );
  }
}

/** D_max between each two documents, and the bounds on E_m (Long et al., 2009, equation 6). */
export async function distances(analysis: Analysis, options: DistanceOptions = {}): Promise<Distances> {
  const { estimator = 'coding', level } = options;
  checkOneOf('estimator', estimator, estimators);
  checkOneOf('level', level, levels);
  const ids = analysis.documents.map(({ document }) => document.id);
  checkDistances(inputOf(analysis), options);
  const documents = ids.map((): Sentence[] => []);
  for (const sentence of contentOf(analysis)) documents[sentence.source.index]!.push(sentence);
  const comparison = await (estimator === 'coding' ? byCoding : byCompression)(analysis, documents, options);
  return {
    estimator,
    ids,
    ...comparison,
    comprehensive: ids[comparison.comprehensive]!,
    typical: ids[comparison.typical]!,
  };
}
