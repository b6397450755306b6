import { type Reported, statementReader, type Topic, topicOf } from '@infodist/elements';
import type { Analysis, Sentence, Source } from '../analyze.js';

/** A sentence, and what it says. */
export interface Entry extends Reported {
  sentence: Sentence;
}

/** Makes a reader of an analysis's sentences. */
export function entryReader({ lexicon }: Analysis): (sentence: Sentence) => Entry {
  const read = statementReader(lexicon.language);
  const leads = new Map<Source, Topic>();
  const leadOf = ({ sentences }: Source) =>
    topicOf(read(sentences.find(({ kind }) => kind === 'prose') ?? sentences[0]!));
  return (sentence) => {
    const { source } = sentence;
    if (!leads.has(source)) leads.set(source, leadOf(source));
    return { sentence, statement: read(sentence), lead: leads.get(source)! };
  };
}

export const isDated = ({ sentence }: Entry): boolean => sentence.source.time !== undefined;

/** Undated documents count as the oldest. */
export const timeOf = ({ sentence }: Entry): number => sentence.source.time ?? Number.MIN_SAFE_INTEGER;
