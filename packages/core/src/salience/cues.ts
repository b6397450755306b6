import { sentenceCues } from '@infodist/elements';
import { type Sentence, stage } from '../analyze.js';

/** The cues of each of `Analysis.sentences`. */
export const cuesOf = stage(({ documents }) => documents.flatMap(({ sentences }) => sentenceCues(sentences)));

/** The first prose of its document, which its writer made to be read with nothing before it. */
export const isLead = (sentence: Sentence) =>
  sentence.source.sentences.find(({ kind }) => kind === 'prose') === sentence;
