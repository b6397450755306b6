import {
  type Baseline,
  centroid,
  lead,
  lexrank,
  type MmrOptions,
  mmr,
  type PhraseOptions,
  phrases,
  random,
  textrank,
} from '@infodist/baselines';
import type { Analysis } from '../analyze.js';
import type { Choice } from '../choice.js';
import type { Summarizer } from '../methods/summarizer.js';
import { readingOrder } from '../reading-order.js';
import { askedTopic, freshSentences } from './narrow.js';
import { withOptionErrors } from './options.js';
import { bySource, candidatesOf } from './sentences.js';
import { wordFrequency } from './word-costs.js';

/** What a baseline needs from the analysis, beyond the user's own options. */
type Wiring = Pick<MmrOptions, 'language'> & Pick<PhraseOptions, 'frequency'>;

const summarizerOf =
  (
    baseline: Baseline<Choice & Wiring>,
    wire?: (analysis: Analysis) => Wiring | Promise<Wiring>,
  ): Summarizer =>
  async (analysis, allowance, choice) => {
    const fresh = await freshSentences(analysis, choice);
    const candidates = candidatesOf(fresh, allowance, await askedTopic(analysis, fresh, choice));
    const options = { ...choice, ...(await wire?.(analysis)) };
    return {
      sentences: readingOrder(withOptionErrors(() => baseline(bySource(candidates), allowance, options))),
    };
  };

export const baselines = {
  phrases: summarizerOf(phrases, async (analysis) => ({ frequency: await wordFrequency(analysis) })),
  lexrank: summarizerOf(lexrank),
  textrank: summarizerOf(textrank),
  centroid: summarizerOf(centroid),
  mmr: summarizerOf(mmr, ({ lexicon }) => ({ language: lexicon.language })),
  lead: summarizerOf(lead),
  random: summarizerOf(random),
};
