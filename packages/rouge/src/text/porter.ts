// M. F. Porter, "An algorithm for suffix stripping" (1980), with his later rules for -bli and -logi.

/** Suffixes and what replaces each. Of two that can end one word, the longer comes first. */
type Rules = [suffix: string, replacement: string][];

const rules = (list: string): Rules =>
  list.split(/\s+/).map((rule) => {
    const [suffix, replacement = ''] = rule.split('>');
    return [suffix!, replacement];
  });

const PLURALS = rules('sses>ss ies>i ss>ss s');
const DOUBLE_SUFFIXES = rules(`ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent
  eli>e ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al
  iviti>ive biliti>ble logi>log`);
const DERIVATIONS = rules('icate>ic ative alize>al iciti>ic ical>ic ful ness');
const ENDINGS = rules('al ance ence er ic able ible ant ement ou ism ate iti ous ive ize');
const MENT = rules('ment');
const ENT = rules('ent');

/** The word as consonants and vowels: "toy" is "cvc". A y is a vowel after a consonant. */
function shape(word: string): string {
  let kinds = '';
  let kind = '';
  for (const letter of word) {
    kind = 'aeiou'.includes(letter) || (letter === 'y' && kind === 'c') ? 'v' : 'c';
    kinds += kind;
  }
  return kinds;
}

/** Porter's m: how many times a consonant follows a vowel. */
const measure = (word: string) => shape(word).split('vc').length - 1;
const hasVowel = (word: string) => shape(word).includes('v');
const isShortSyllable = (word: string) => /^c+vc$/.test(shape(word)) && !/[wxy]$/.test(word);

/** Applies the first rule that matches, if what stands before its suffix measures at least `least`. */
function replaceSuffix(word: string, choices: Rules, least: number): string {
  const rule = choices.find(([suffix]) => word.endsWith(suffix));
  if (!rule) return word;
  const base = word.slice(0, -rule[0].length);
  return measure(base) >= least ? base + rule[1] : word;
}

function stripTense(word: string): string {
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const base = word.replace(/(ed|ing)$/, '');
  if (base === word || !hasVowel(base)) return word;
  if (/([^aeiouylsz])\1$/.test(base)) return base.slice(0, -1);
  return /(at|bl|iz)$/.test(base) || isShortSyllable(base) ? `${base}e` : base;
}

/** Step 4. Porter removes one suffix at most; ROUGE tries three removals in turn. */
function stripEndings(word: string): string {
  const rest = replaceSuffix(replaceSuffix(word, ENDINGS, 2), MENT, 2);
  if (!/[st]ion$/.test(rest)) return replaceSuffix(rest, ENT, 2);
  return measure(rest.slice(0, -3)) > 1 ? rest.slice(0, -3) : rest;
}

function stripFinalE(word: string): string {
  if (!word.endsWith('e')) return word;
  const base = word.slice(0, -1);
  return measure(base) > 0 && !isShortSyllable(base) ? base : word;
}

/** ROUGE's variant of the Porter stemmer, for a word in lower case. */
export function porter(word: string): string {
  let stem = stripTense(replaceSuffix(word, PLURALS, 0));
  if (stem.endsWith('y') && hasVowel(stem.slice(0, -1))) stem = `${stem.slice(0, -1)}i`;
  stem = replaceSuffix(stem, DOUBLE_SUFFIXES, 1);
  stem = replaceSuffix(stem, DERIVATIONS, 1);
  stem = stripFinalE(stripEndings(stem));
  return stem.endsWith('ll') && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}
