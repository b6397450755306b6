import { sentenceCues } from '@infodist/elements';
import { stage } from '../analyze.js';

/** The cues of each of `Analysis.sentences`. */
export const cuesOf = stage(({ documents }) => documents.flatMap(({ sentences }) => sentenceCues(sentences)));
