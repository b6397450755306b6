import type { Language, Word } from '@infodist/elements';
import { type Background, codeLengths, lengthPrior } from '@infodist/kolmogorov-approx';
import type { Analysis } from '../analyze.js';
import { InputError, OptionError, shown } from '../errors.js';

/** The user's background, or general English for English text. Other text has none. */
async function backgroundOf({ background, lexicon }: Analysis): Promise<Background | undefined> {
  const { tag } = lexicon.language;
  if (!background)
    return tag === 'en' ? (await import('@infodist/kolmogorov-approx/english')).english : undefined;
  if (!(background.words instanceof Map)) {
    throw new OptionError(
      `background must come from buildBackground or parseBackground; got ${shown(background)}`,
    );
  }
  if (background.language === tag || [background.language, tag].includes('und')) return background;
  throw new InputError(
    `the background is in ${background.language} and the documents are in ${tag}; use a background in ${tag}, or give the language as ${background.language}`,
  );
}

/** Stemming a background takes longer than a summary does. */
const pooled = new WeakMap<Background, Map<Language['tag'], (stem: string) => number>>();

/** K(w) in bits. It never comes from the documents, where the topic's own words would be worthless. */
export async function wordBits(analysis: Analysis): Promise<(word: Word) => number> {
  const background = await backgroundOf(analysis);
  if (!background) return ({ form }) => lengthPrior(form);
  const { language } = analysis.lexicon;
  const tables = pooled.get(background) ?? new Map<string, (stem: string) => number>();
  const bits = tables.get(language.tag) ?? codeLengths(background, language.stem);
  pooled.set(background, tables.set(language.tag, bits));
  return ({ stem }) => bits(stem);
}

/** A word's share of the background's tokens. With no background, no word counts as absent. */
export async function wordFrequency(analysis: Analysis): Promise<(word: Word) => number> {
  const background = await backgroundOf(analysis);
  if (!background) return ({ form, stop }) => (stop ? 1 : 2 ** -lengthPrior(form));
  const { words, tokens } = background;
  return ({ form }) => ((words.get(form) ?? words.get(form.replace(/'\w+$/, '')))?.tokens ?? 0) / tokens;
}
