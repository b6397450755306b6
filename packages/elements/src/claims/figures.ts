import { wordSet } from '../word-set.js';
import type { Word } from '../words/lexicon.js';
import type { Grammar } from './cues.js';
import type { Numeral } from './numerals.js';

const units = new Map(
  Object.entries({
    '%': '% percent pct prozent procent процент процента процентов प्रतिशत',
    $: '$ dollar dollars dlrs dólares долларов',
    '€': '€ euro euros евро',
    '£': '£',
    'a.m.': 'a.m.',
    'p.m.': 'p.m. pm',
  }).flatMap(([unit, forms]) => [...wordSet(forms)].map((form) => [form, unit])),
);
const moneyScales = new Map(Object.entries({ k: 'thousand', m: 'million', b: 'billion' }));
const pointGroups = /^-?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;
const commaGroups = /^-?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/;
const digit = /\p{Nd}/u;

export interface Figure {
  /** One spelling for "two thousand", "2,000" and "2000". "3.10" and "007" keep their zeros. */
  digits: string;
  /** NaN for such as "9:15" and "3rd". */
  value: number;
  /** A currency, a per cent sign, "a.m." or "p.m.", however it was written; or nothing. */
  unit: string;
  /** The index of the word after it. */
  next: number;
}

/** Every script's digits are in runs of ten, from zero. */
function asciiDigit(character: string): string {
  const code = character.codePointAt(0)!;
  let steps = 0;
  while (digit.test(String.fromCodePoint(code - steps - 1))) steps++;
  return String(steps % 10);
}

function digitsOf(form: string, { decimalComma }: Grammar): string {
  if (/^\d+$/.test(form)) return form;
  const written = form.replace('−', '-').replace(/(?!\d)\p{Nd}/gu, asciiDigit);
  if (!decimalComma) return commaGroups.test(written) ? written.replaceAll(',', '') : written;
  return (pointGroups.test(written) ? written.replaceAll('.', '') : written).replace(',', '.');
}

export const isNumber = ({ role, form }: Word, { english, numerals }: Grammar): boolean =>
  role === 'number' || (english ? form === 'dozen' : (numerals(form)?.some(({ bound }) => !bound) ?? false));

export const isUnit = ({ form }: Word): boolean =>
  units.has(form) || moneyScales.has(form) || form === 'cent';

/** Adds numerals to the terms of a sum. A scale takes up the smaller terms: 2,000,000 + 300 + 5, then "thousand". */
function addTo(terms: number[], numerals: readonly Numeral[]): void {
  for (const { value, scale } of numerals) {
    let factor = 0;
    let taken = false;
    for (; scale && (terms.at(-1)! < value || (terms.length === 1 && !taken && value >= 1e6)); taken = true)
      factor += terms.pop()!;
    terms.push(taken ? factor * value : value);
  }
}

/**
 * The figure that starts at a word, if one does, with its scale and unit.
 * @param joined whether only a space or a hyphen comes before a word
 */
export function readFigure(
  words: readonly Word[],
  start: number,
  joined: (index: number) => boolean,
  grammar: Grammar,
): Figure | undefined {
  const formAt = (index: number) => (index < words.length && joined(index) ? words[index]!.form : '');
  const isScale = (form: string) => grammar.numerals(form)?.[0]?.scale ?? false;

  const { form: opening } = words[start]!;
  let unit = /^(?:[$€£]|dlrs)$/.test(opening) && formAt(start + 1) ? units.get(opening)! : '';
  let next = unit ? start + 1 : start;
  const first = words[next++]!;
  const spelled = grammar.numerals(first.form);
  if (!spelled && first.role !== 'number') return undefined;
  if (first.form === 'half' && formAt(next) === 'a') next++;
  if (!isNumber(first, grammar) && !(spelled && isScale(formAt(next)))) return undefined;

  let digits = spelled ? '' : digitsOf(first.form, grammar);
  while (grammar.decimalComma && /^\d{1,3}$/.test(first.form) && /^\d{3}$/.test(formAt(next))) {
    digits += formAt(next++);
  }
  const terms = spelled ? [] : [/^-?[\d.]+$/.test(digits) ? Number(digits) : Number.NaN];
  addTo(terms, spelled ?? []);
  const firstNext = next;
  for (; !Number.isNaN(terms[0]); next++) {
    const last = terms.at(-1)!;
    const linked = grammar.cues.get(formAt(next))?.[0] === 'and' && !isScale(formAt(next + 2)) ? 1 : 0;
    const form = formAt(next + linked);
    const more = grammar.numerals(((unit || form === 'k') && moneyScales.get(form)) || form);
    if (
      !more ||
      form === 'a' ||
      form === 'half' ||
      (linked && (more[0]!.scale || last < grammar.leastLinked))
    )
      break;
    // "Twenty five" is one figure, and "twenty fifteen" and "20 five" are two.
    const room = grammar.english && last < 100 ? 10 : last;
    const open = (spelled || next > firstNext) && last % 10 === 0 && more[0]!.value < room;
    if (!more[0]!.scale && !open) break;
    addTo(terms, more);
    next += linked;
  }
  const sum = terms.reduce((total, term) => total + term);
  const value = Number.isInteger(sum) ? sum : Number(sum.toPrecision(15));
  if (spelled || next > firstNext) digits = String(value);

  const after = formAt(next);
  if (/^p(?:er|our|or)$/.test(after) && /^ci?ento?$/.test(formAt(next + 1)))
    [unit, next] = [`${unit}%`, next + 2];
  else if (!unit && grammar.english && after === 'am') [unit, next] = ['a.m.', next + 1];
  else if (!unit && units.has(after) && (after !== '$' || !/^\d/.test(formAt(next + 1)))) {
    unit = units.get(formAt(next++))!;
  }
  if (unit) digits = Number.isNaN(value) ? digits.replace(/:00$/, '') : String(value);
  return { digits, value, unit, next };
}
