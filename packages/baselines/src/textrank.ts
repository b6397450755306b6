import { graphCentrality } from './graph-centrality.js';
import { type CentralityOptions, rankByCentrality } from './rank-by-centrality.js';
import type { Baseline } from './types.js';
import { indicator } from './vectors/vector.js';

/**
 * PageRank over shared words, divided by the sum of the logarithms of the two sentences' lengths
 * (Mihalcea and Tarau, 2004). A length counts one extra, so that one-word sentences do not divide by 0.
 */
export const textrank: Baseline<CentralityOptions> = (documents, budget, options = {}) =>
  rankByCentrality(documents.flat(), budget, options, (_, units) => {
    const logLengths = units.map(({ terms }) => Math.log(1 + terms.length));
    return graphCentrality(
      units,
      (sentence) => indicator(units[sentence]!),
      (shared, a, b) => (a === b ? 0 : shared / (logLengths[a]! + logLengths[b]!)),
    );
  });
