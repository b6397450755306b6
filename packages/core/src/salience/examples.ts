import type { Analysis } from '../analyze.js';
import type { Features } from './features.js';
import { predict, type SalienceModel } from './model.js';
import { talliesOf } from './tallies.js';

/**
 * What a model is fitted to: a cluster's words or its pairs, each with the share of the references that
 * hold it. The features of pairs depend on `model.words`, so fit those first.
 */
export function salienceExamples(
  analysis: Analysis,
  { query, references }: { query?: string; references: string[] },
  model: SalienceModel,
  part: keyof SalienceModel,
): { features: Features; examples: { element: number; target: number }[] } {
  const { index } = talliesOf(analysis);
  const { elements, features } = predict(analysis, query, model);
  const holders = new Uint16Array(index.size);
  for (const reference of references) {
    for (const element of new Set(index.elementsOf(analysis.lexicon.lookUp(reference)))) holders[element]!++;
  }
  const examples = Array.from(elements[part], (element) => ({
    element,
    target: holders[element]! / references.length,
  }));
  return { features: features[part], examples };
}
