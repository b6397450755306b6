import type { Summarizer } from './summarizer.js';

export const salience: Summarizer = (analysis, allowance) => ({
  sentences: allowance.fitting(analysis.sentences).slice(0, 1),
});
