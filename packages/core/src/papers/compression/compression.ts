import { compressionEstimator } from '@infodist/kolmogorov-approx';
import { loadBrotli } from '@infodist/kolmogorov-approx/brotli';
import { lazyGreedy } from '@infodist/selection';
import { InputError } from '../../errors.js';
import type { Summarizer } from '../../methods/summarizer.js';
import { readingOrder } from '../../reading-order.js';
import { askedTopic } from '../narrow.js';
import { checkNarrowing } from '../options.js';
import { bySource, candidatesOf, distinct, textOf, totalCost } from '../sentences.js';
import { phiFilter } from './phi-filter.js';
import { shortlist } from './shortlist.js';
import { checkCompressible, inputOf, MOST_WORK, workOf } from './work.js';

/** On an article and a summary, it is faster than quality 5 and chooses as well. */
const QUALITY = 3;
/** Evaluations of the objective for each candidate: one to rank it, and one to refresh or swap. */
const CALLS = 2;
/** A search with less work than this in all may go on past `CALLS`. */
const LITTLE_WORK = 1_000_000;

/** Minimises Σᵢ E_C(Bᵢᴬ, S), where E_C(x, y) = C(xy) − min(C(x), C(y)) (Long et al., 2009, equations 8 and 9). */
export const compression: Summarizer = async (analysis, allowance, choice) => {
  checkNarrowing(choice);
  checkCompressible(inputOf(analysis), 'method');
  const estimator = compressionEstimator(await loadBrotli(QUALITY));
  const fresh = phiFilter(analysis, estimator, choice);
  if (fresh.length === 0) return { sentences: [] };

  const onTopic = await askedTopic(analysis, fresh, choice);
  const documents = bySource(fresh);
  const candidates = shortlist(distinct(candidatesOf(fresh, allowance, onTopic)), documents, allowance);
  const texts = documents.map(textOf);
  const summaryLength =
    textOf(candidates).length * Math.min(1, allowance.limit / totalCost(candidates, allowance));
  const work = workOf(texts.length, textOf(fresh).length + texts.length * summaryLength);
  const callLimit = Math.max(3 + CALLS * candidates.length, Math.floor(LITTLE_WORK / work));
  if (callLimit * work > MOST_WORK) {
    throw new InputError(
      `compression would take too long for a summary of this length from ${texts.length} documents; ask for a shorter one, or use the method coding or salience`,
    );
  }

  const sizes = texts.map((text) => estimator.complexity([text]));
  const chosen = (items: readonly number[]) => items.map((item) => candidates[item]!);
  const objective = (items: readonly number[]) => {
    const summary = textOf(chosen(items));
    const size = estimator.complexity([summary]);
    return texts.reduce(
      (sum, text, i) => sum - estimator.complexity([text, summary]) + Math.min(sizes[i]!, size),
      0,
    );
  };
  const { items } = lazyGreedy(
    { budget: allowance.limit, costs: candidates.map(allowance.cost), objective },
    { callLimit },
  );
  return { sentences: readingOrder(chosen(items)), search: { optimal: false } };
};
