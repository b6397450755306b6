import type { Reported, Statement, StatementReader } from '@infodist/elements/claims';
import type { Sentence, Source } from '../analyze.js';
import type { Change } from '../types.js';

/** A sentence, and what it says. */
export interface Entry extends Reported {
  sentence: Sentence;
}

/** A change, before its sentences are quoted. */
export interface Difference extends Pick<Change, 'from' | 'to'> {
  before: Sentence;
  after: Sentence;
}

export function entriesOf(sentences: Sentence[], reader: StatementReader): Entry[] {
  const leads = new Map<Source, Statement>();
  return sentences.map((sentence) => {
    const { source } = sentence;
    const statement = reader.read(sentence);
    if (!leads.has(source)) {
      const lead = source.sentences.find(({ kind }) => kind === 'prose') ?? sentence;
      leads.set(source, lead === sentence ? statement : reader.read(lead));
    }
    return { sentence, statement, lead: leads.get(source)! };
  });
}

export const isProse = ({ sentence }: Entry): boolean => sentence.kind === 'prose';

export const isDated = ({ sentence }: Entry): boolean => sentence.source.time !== undefined;

/** Undated documents count as the oldest. */
export const timeOf = ({ sentence }: Entry): number => sentence.source.time ?? Number.MIN_SAFE_INTEGER;
