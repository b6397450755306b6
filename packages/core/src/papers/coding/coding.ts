import { minimizeDistance } from '@infodist/selection';
import type { Summarizer } from '../../methods/summarizer.js';
import { readingOrder } from '../../reading-order.js';
import { freshSentences } from '../narrow.js';
import { paperDefaults } from '../options.js';
import { bySource, candidatesOf, distinct } from '../sentences.js';
import { codeBookOf } from './code-book.js';
import { weighElements, weightedTexts } from './given-weights.js';
import { topicTest } from './topic-set.js';

/** Minimises Σᵢ D_max(Bᵢᴬ, S) over sets of elements (Long et al., 2009, equations 8, 10 and 11). */
export const coding: Summarizer = async (analysis, allowance, choice) => {
  const { level = paperDefaults.level } = choice;
  const weighted = weightedTexts(choice);
  const fresh = await freshSentences(analysis, choice);
  if (fresh.length === 0) return { sentences: [] };

  const onTopic = choice.candidates === 'all' ? undefined : topicTest(analysis, fresh);
  const candidates = distinct(candidatesOf(fresh, allowance, onTopic));
  const { sizes, sets } = weighted
    ? weighElements(analysis, weighted, level)
    : await codeBookOf(analysis, level);
  const { items, optimal, gap } = minimizeDistance({
    budget: allowance.limit,
    items: candidates.map((sentence) => ({
      cost: allowance.cost(sentence),
      elements: sets[sentence.index]!,
    })),
    sizes,
    documents: bySource(fresh).map((sentences) => [
      ...new Set(sentences.flatMap(({ index }) => sets[index]!)),
    ]),
  });
  return {
    sentences: readingOrder(items.map((item) => candidates[item]!)),
    search: { optimal, ...(gap !== undefined && { gap }) },
  };
};
