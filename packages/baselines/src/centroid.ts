import { type CentralityOptions, rankByCentrality } from './rank-by-centrality.js';
import type { Baseline } from './types.js';
import { dotWithSum, indicator } from './vectors/vector.js';

/** A sentence is worth the tf·idf that its words have in the whole cluster (Radev et al., 2004). */
export const centroid: Baseline<CentralityOptions> = (documents, budget, options = {}) =>
  rankByCentrality(documents.flat(), budget, options, (tfIdfs) => {
    const worth = dotWithSum(tfIdfs);
    return tfIdfs.map((vector) => worth(indicator(vector)));
  });
