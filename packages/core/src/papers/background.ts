import {
  type Background,
  BackgroundError,
  countBackground,
  parseBackground as parse,
} from '@infodist/kolmogorov-approx';
import { analyze } from '../analyze.js';
import { InputError } from '../errors.js';
import type { Input } from '../types.js';
import { bySource, contentOf } from './sentences.js';

/** A model of the user's own kind of text, for `Input.background`. */
export async function buildBackground({
  documents,
  language,
}: Pick<Input, 'documents' | 'language'>): Promise<Background> {
  const analysis = await analyze({ documents, language });
  const tokens = bySource(contentOf(analysis)).map((sentences) =>
    sentences.flatMap(({ words }) => words.map(({ form }) => form)),
  );
  return countBackground(tokens, analysis.lexicon.language.tag);
}

/** Reads what `serializeBackground` wrote. A foreign, damaged or newer file is an InputError. */
export function parseBackground(text: string): Background {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof BackgroundError ? new InputError(error.message) : error;
  }
}
