import { Lexicon } from '@infodist/elements';
import { findEntities, type Level } from '@infodist/elements/entities';
import type { Analysis } from '../../analyze.js';
import { InputError, OptionError, shown } from '../../errors.js';
import { checkAmount, type PaperOptions } from '../options.js';
import { type CodeBook, encode } from './code-book.js';

/** The heaviest element is scaled to this, and the others rounded. */
const HEAVIEST = 100_000;

type Weighted = [text: string, weight: number];

/** `weights` and `contributors` as one list, or nothing if neither is given. */
export function weightedTexts({ weights, contributors }: PaperOptions): Weighted[] | undefined {
  if (weights === undefined && contributors === undefined) return undefined;
  const texts = contributors ?? [];
  if (!Array.isArray(texts) || texts.some((text) => typeof text !== 'string')) {
    throw new OptionError(`contributors must be an array of strings; got ${shown(contributors)}`);
  }
  if (Object.prototype.toString.call(weights ?? {}) !== '[object Object]') {
    throw new OptionError(`weights must be an object such as {"euro": 4}; got ${shown(weights)}`);
  }
  const entries = Object.entries(weights ?? {});
  for (const [text, weight] of entries) checkAmount(`the weight of ${shown(text)}`, weight);
  return [...entries, ...texts.map((text): Weighted => [text, 1])];
}

/**
 * K(T) = w(T) (Long et al., 2009, section V-E): an element weighs the sum of the texts that hold it.
 * They are read with the documents, so that their names and dates corefer.
 */
export function weighElements(
  analysis: Analysis,
  texts: readonly Weighted[],
  level: Level,
): Pick<CodeBook, 'sizes' | 'sets'> {
  const { language } = analysis.lexicon;
  const lexicon = new Lexicon(language);
  const documents = [
    ...analysis.documents,
    ...texts.map(([text]) => ({ sentences: [{ text, words: lexicon.read(text) }] })),
  ];
  const { elements, sets } = encode(documents, findEntities(documents, language).flat(), level);

  const weights = elements.map(() => 0);
  for (const [index, set] of sets.splice(analysis.sentences.length).entries()) {
    for (const element of set) weights[element]! += texts[index]![1];
  }
  if (!sets.some((set) => set.some((element) => weights[element]! > 0))) {
    throw new InputError('the weights or contributors give no weight to any word of the documents');
  }
  const scale = HEAVIEST / weights.reduce((a, b) => Math.max(a, b));
  return { sizes: weights.map((weight) => Math.round(weight * scale)), sets };
}
