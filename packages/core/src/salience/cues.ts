import { sentenceCues } from '@infodist/elements';
import { type Sentence, stage } from '../analyze.js';

/** The cues of each of `Analysis.sentences`. */
export const cuesOf = stage(({ documents }) => documents.flatMap(({ sentences }) => sentenceCues(sentences)));

/** The first prose of its document, which its writer made to be read with nothing before it. */
export function isLead({ kind, source, position }: Sentence): boolean {
  if (kind !== 'prose') return false;
  for (let at = position - 1; at >= 0; at--) if (source.sentences[at]!.kind === 'prose') return false;
  return true;
}

export const namesAnyone = ({ words }: Sentence) =>
  words.some(({ capitalized }, at) => capitalized && at > 0);
