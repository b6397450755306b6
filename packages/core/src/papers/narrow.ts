import type { Analysis, Sentence } from '../analyze.js';
import { checkNarrowing, type PaperOptions } from './options.js';
import { contentOf } from './sentences.js';

/** What passes `coding`'s φ filter. With nothing known, the tagger and the background are not loaded. */
export async function freshSentences(analysis: Analysis, options: PaperOptions): Promise<Sentence[]> {
  checkNarrowing(options);
  if (analysis.knownSentences.length === 0) return contentOf(analysis);
  return (await import('./coding/phi-filter.js')).phiFilter(analysis, options);
}

/** The test for `coding`'s candidates, if the options ask for them. */
export async function askedTopic(
  analysis: Analysis,
  fresh: readonly Sentence[],
  { candidates }: PaperOptions,
) {
  return candidates === 'topic'
    ? (await import('./coding/topic-set.js')).topicTest(analysis, fresh)
    : undefined;
}
