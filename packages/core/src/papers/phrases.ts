import type { Phrase } from '@infodist/baselines';
import type { Analysis } from '../analyze.js';
import { freshSentences } from './narrow.js';
import { type PaperOptions, type PhraseThresholds, withOptionErrors } from './options.js';
import { bySource } from './sentences.js';
import { wordFrequency } from './word-costs.js';

export type { Phrase };

/** The interesting phrases (Baldwin and Ross, 2001) of what is not known, those that save the most bits first. */
export async function phrases(
  analysis: Analysis,
  options: PhraseThresholds & Pick<PaperOptions, 'phi' | 'level'> = {},
): Promise<Phrase[]> {
  const { interestingPhrases } = await import('@infodist/baselines');
  const documents = bySource(await freshSentences(analysis, options));
  const frequency = await wordFrequency(analysis);
  return withOptionErrors(() => interestingPhrases(documents, { ...options, frequency }));
}
