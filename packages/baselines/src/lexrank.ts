import { checkRange } from './check-range.js';
import { graphCentrality } from './graph-centrality.js';
import { type CentralityOptions, rankByCentrality } from './rank-by-centrality.js';
import type { Baseline } from './types.js';

export interface LexRankOptions extends CentralityOptions {
  /** The cosine, 0 to 1, above which two sentences are linked. Raising it thins the graph. Default 0.1. */
  threshold?: number;
  /** Whether to weigh every link by its cosine, with no threshold. Default false. */
  continuous?: boolean;
}

/** PageRank over tf·idf cosines, with each sentence linked to itself (Erkan and Radev, 2004). */
export const lexrank: Baseline<LexRankOptions> = (documents, budget, options = {}) => {
  const { threshold = 0.1, continuous = false } = options;
  checkRange('threshold', threshold, 0, 1);
  if (typeof continuous !== 'boolean')
    throw new RangeError(`continuous must be true or false; got ${continuous}`);
  return rankByCentrality(documents.flat(), budget, options, (_, units) =>
    graphCentrality(
      units,
      (sentence) => units[sentence]!,
      (cosine) => (continuous ? cosine : Number(cosine > threshold + 1e-9)),
    ),
  );
};
