import { Draft } from './draft.js';
import type { Baseline } from './types.js';

/**
 * The first sentence of each document, then the second of each, and so on (MEAD's lead-based summary).
 * A document drops out at its first sentence that does not fit, so what it gives has no gaps.
 */
export const lead: Baseline = (documents, budget) => {
  const draft = new Draft(budget);
  for (let open = documents, round = 0; open.length > 0; round++) {
    open = open.filter(({ [round]: sentence }) => {
      if (!sentence) return false;
      if (draft.admits(sentence)) draft.add(sentence);
      return draft.has(sentence) || draft.sentences.length === 0;
    });
  }
  return draft.sentences;
};
