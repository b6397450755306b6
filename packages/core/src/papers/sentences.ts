import type { Allowance } from '../allowance.js';
import { type Sentence, stage } from '../analyze.js';

/** The sentences that have words and are not junk; or all, if there are no such. */
export const contentOf = stage(({ sentences }): Sentence[] => {
  const content = sentences.filter(({ kind, words }) => kind !== 'junk' && words.length > 0);
  return content.length > 0 ? content : sentences;
});

/** Sentences in their documents' order, as one list for each document that has any. */
export function bySource(sentences: readonly Sentence[]): Sentence[][] {
  const groups: Sentence[][] = [];
  for (const sentence of sentences) {
    if (groups.at(-1)?.[0]?.source !== sentence.source) groups.push([]);
    groups.at(-1)!.push(sentence);
  }
  return groups;
}

export const textOf = (sentences: readonly Sentence[]): string =>
  sentences.map(({ text }) => text).join('\n');

/** The first sentence with each text. */
export function distinct(sentences: readonly Sentence[]): Sentence[] {
  const seen = new Set<string>();
  return sentences.filter(({ text }) => !seen.has(text) && seen.add(text));
}

export const totalCost = (sentences: readonly Sentence[], { cost }: Allowance): number =>
  sentences.reduce((sum, sentence) => sum + cost(sentence), 0);

/** The sentences that no known document has word for word. They are the only ones that can pass a φ filter. */
export const unrepeated = stage((analysis): Sentence[] => {
  const known = new Set(analysis.knownSentences.map(({ text }) => text));
  return contentOf(analysis).filter(({ text }) => !known.has(text));
});

/**
 * The sentences to choose from: prose on the topic, if that can fill the budget; else all prose;
 * and headings and other fragments only if no prose fits.
 */
export function candidatesOf(
  fresh: readonly Sentence[],
  allowance: Allowance,
  onTopic?: (sentence: Sentence) => boolean,
): Sentence[] {
  const fitting = allowance.fitting(fresh);
  const prose = fitting.filter(({ kind }) => kind === 'prose');
  const topical = onTopic ? prose.filter(onTopic) : [];
  if (topical.length > 0 && totalCost(distinct(topical), allowance) >= allowance.limit) return topical;
  return prose.length > 0 ? prose : fitting;
}
