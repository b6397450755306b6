import type { Analysis } from '../analyze.js';
import { featuresOf } from './features.js';
import { rangesOf, type SalienceModel } from './model.js';
import { talliesOf } from './tallies.js';

/** A table with a row for each word, or each pair, of a cluster. */
export interface SalienceExamples {
  features: Record<string, Float32Array>;
  /** The share of the references that hold the element. */
  targets: Float32Array;
}

/** What a model is fitted to. */
export function salienceExamples(
  analysis: Analysis,
  { query, references }: { query?: string; references: string[] },
  part: keyof SalienceModel,
): SalienceExamples {
  const { index, count } = talliesOf(analysis);
  const [start, end] = rangesOf(index)[part];
  const inReports = (column: Float32Array) => column.filter((_, row) => count[start + row]! > 0);

  const shares = new Float32Array(index.size);
  for (const reference of references) {
    for (const element of new Set(index.within(analysis.lexicon.lookUp(reference))))
      shares[element]! += 1 / references.length;
  }
  const columns = Object.entries(featuresOf(analysis, query)[part]).map(([name, feature]) => {
    const column = new Float32Array(end - start);
    feature(column, start);
    return [name, inReports(column)] as const;
  });
  return { features: Object.fromEntries(columns), targets: inReports(shares.subarray(start, end)) };
}
