import type { Analysis, Sentence } from '../analyze.js';
import { answers } from '../answers.js';
import { arrange } from '../salience/arrange.js';
import { candidatesOf } from '../salience/candidates.js';
import { Draft, type Round } from '../salience/draft.js';
import { reasonsFor } from '../salience/reasons.js';
import { weightsOf } from '../salience/weights.js';
import { updateOf } from '../updates/update-of.js';
import type { Summarizer } from './summarizer.js';

const wordsIn = (sentences: Sentence[]) => sentences.reduce((sum, { length }) => sum + length, 0);

/** The rules of readability are hard within a round. A later round, with fewer, runs only if nothing else is left. */
function roundsOf(analysis: Analysis, query: string | undefined): Round[] {
  const { sound, weak, owners } = candidatesOf(analysis);
  const relevant = query ? sound.filter(answers(query, analysis)) : [];
  const withOwners = (sentence: Sentence): Sentence[] => [
    ...(owners.has(sentence) ? withOwners(owners.get(sentence)!) : []),
    sentence,
  ];
  return [
    { candidates: [...new Set(relevant.flatMap(withOwners))], owners, lenient: false },
    { candidates: sound, owners, lenient: false },
    { candidates: [...sound, ...weak], owners, lenient: true },
  ].filter(({ candidates }) => candidates.length > 0);
}

/**
 * Concept coverage (Gillick and Favre, 2009) with learned weights (as in Hong and Nenkova, 2014): the
 * sentences that cover the most words and word pairs that a person's summary would be likely to hold.
 */
export const salience: Summarizer = (analysis, allowance, { query, model }) => {
  const { sound, weak, fragments, junk } = candidatesOf(analysis);
  const weights = weightsOf(analysis, query, model);
  const draft = new Draft(analysis, allowance, weights);
  for (const round of roundsOf(analysis, query)) if (!draft.fill(round) && draft.chosen.size > 0) break;
  const prose = [...sound, ...weak];
  if (draft.chosen.size === 0) {
    const rest = prose.length > 0 ? prose : fragments.length > 0 ? fragments : junk;
    draft.fill({ candidates: allowance.fitting(rest), owners: new Map(), lenient: true });
  }

  const sentences = arrange(draft.chosen, analysis, weights);
  const { changes } = updateOf(analysis);
  const news = prose.length > 0 ? prose : fragments;
  const coverage = {
    total: wordsIn(analysis.sentences),
    new: wordsIn(news),
    omitted: wordsIn(news) - wordsIn(sentences),
  };
  return {
    sentences,
    reasons: reasonsFor(sentences, analysis, weights),
    ...((changes.length > 0 || analysis.known.length > 0) && { changes }),
    ...(analysis.known.length > 0 && { coverage }),
    search: draft.search,
  };
};
