import { wordSet } from '../word-set.js';
import { english } from './english.js';
import type { Language } from './language.js';
import { profiles } from './profiles.js';

const withoutAccents = (word: string) =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace('ς', 'σ');

/** With no stemmer, a word's first letters stand for it: most languages inflect at the end. */
const stemLength = 6;
const truncate = (word: string) => [...withoutAccents(word)].slice(0, stemLength).join('');

async function loadStemmer(name: string | undefined): Promise<(word: string) => string> {
  if (!name) return truncate;
  const stemmer = (await import('snowball-stemmers')).newStemmer(name);
  return (word) => stemmer.stem(word);
}

async function loadStopWords(tag: string): Promise<ReadonlySet<string>> {
  const name = profiles[tag]?.stopWords;
  return new Set(name ? (await import('stopword'))[name] : []);
}

const loaded = new Map([['en', english]]);

/**
 * The stemmer, stop words and cues for a BCP 47 tag. Every well-formed tag gives a language that works;
 * only English needs no further code to be loaded.
 */
export async function loadLanguage(languageTag: string): Promise<Language> {
  if (typeof languageTag !== 'string' || !/^[a-z]{2,3}(?:[-_][a-z\d]{1,8})*$/i.test(languageTag)) {
    throw new RangeError(
      `language must be a tag such as en, de or pt-BR; got ${JSON.stringify(languageTag)}`,
    );
  }
  const tag = languageTag
    .toLowerCase()
    .replace(/[-_].*/, '')
    .replace(/^n[bn]$/, 'no');
  if (!loaded.has(tag)) loaded.set(tag, await load(tag));
  return loaded.get(tag)!;
}

async function load(tag: string): Promise<Language> {
  const profile = profiles[tag];
  const [stem, stopWords] = await Promise.all([loadStemmer(profile?.stemmer), loadStopWords(tag)]);
  const negations = wordSet(profile?.negations ?? '');
  const pronouns = wordSet(profile?.pronouns ?? '');
  return {
    tag,
    stem: (word) => (/\p{N}/u.test(word) ? word : stem(word)),
    // The Greek list has no accents, and elided words such as "l'" are listed bare.
    isStopWord: (word) => stopWords.has(tag === 'el' ? withoutAccents(word) : word.replace(/'$/, '')),
    role(word) {
      if (negations.has(word)) return 'negation';
      return pronouns.has(word) ? 'pronoun' : undefined;
    },
  };
}
