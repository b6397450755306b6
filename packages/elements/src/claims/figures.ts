import type { Word } from '../words/lexicon.js';
import type { Grammar } from './cues.js';

const scales = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    million: 1e6,
    billion: 1e9,
    bn: 1e9,
    trillion: 1e12,
  }),
);
const units = new Map(
  Object.entries({ '%': '%', percent: '%', $: '$', dollars: '$', dlrs: '$', '€': '€', euros: '€', '£': '£' }),
);
const pointGroups = /^-?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;
const commaGroups = /^-?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/;
const digit = /\p{Nd}/u;

export interface Figure {
  /** One spelling for "two thousand", "2,000" and "2000". "3.10" and "007" keep their zeros. */
  digits: string;
  /** NaN for such as "9:15" and "3rd". */
  value: number;
  /** A currency or per cent sign, however it was written, or nothing. */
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

function digitsOf(word: Word, { numbers, decimalComma }: Grammar): string {
  if (word.role !== 'number') return String(numbers.get(word.form));
  if (/^\d+$/.test(word.stem) && !word.form.includes(',')) return word.stem;
  const written = word.form.replace('−', '-').replace(/(?!\d)\p{Nd}/gu, asciiDigit);
  if (!decimalComma) return commaGroups.test(written) ? written.replaceAll(',', '') : written;
  return (pointGroups.test(written) ? written.replaceAll('.', '') : written).replace(',', '.');
}

export const isNumber = (word: Word, { english, numbers }: Grammar): boolean =>
  word.role === 'number' || (english ? word.form === 'dozen' : numbers.has(word.form));

export const isUnit = ({ form }: Word): boolean => units.has(form) || form === 'cent';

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
  const spelledAt = (index: number) =>
    /^[a-z]/.test(formAt(index)) && words[index]!.role === 'number' ? Number(words[index]!.stem) : Number.NaN;

  const { form } = words[start]!;
  let unit = /^(?:[$€£]|dlrs)$/.test(form) && formAt(start + 1) ? units.get(form)! : '';
  let next = unit ? start + 1 : start;
  const first = words[next]!;
  const aScale = first.form === 'a' && scales.has(formAt(next + 1));
  if (!aScale && !isNumber(first, grammar)) return undefined;
  next++;

  const scaled = /^([\d.]+)(k|m|bn)$/.exec(unit ? first.form : '');
  let digits = aScale ? '1' : String(scales.get(first.form) ?? scaled?.[1] ?? digitsOf(first, grammar));
  while (grammar.decimalComma && /^\d{1,3}$/.test(first.form) && /^\d{3}$/.test(formAt(next))) {
    digits += formAt(next++);
  }

  // "two million three hundred and five thousand": `done` holds the groups that a large scale has closed.
  const firstNext = next;
  let done = 0;
  let group = /^-?[\d.]+$/.test(digits) ? Number(digits) : Number.NaN;
  if (scaled) group *= { k: 1e3, m: 1e6, bn: 1e9 }[scaled[2]!]!;
  while (grammar.english && !Number.isNaN(group)) {
    const scale = scales.get(formAt(next));
    const afterScale = scales.has(words[next - 1]!.form);
    const linked = afterScale && formAt(next) === 'and' && !scales.has(formAt(next + 2)) ? 1 : 0;
    const more = spelledAt(next + linked);
    if (scale && group === 0 && done > 0) done *= scale;
    else if (scale && scale < 1e3) group *= scale;
    else if (scale) [done, group] = [done + group * scale, 0];
    else if (more < 100 && (afterScale || (more < 10 && words[next - 1]!.form.endsWith('ty')))) {
      group += more;
      next += linked;
    } else break;
    next++;
  }
  const value = Number((done + group).toPrecision(15));
  if (scaled || next > firstNext) digits = String(value);

  if (formAt(next) === 'per' && formAt(next + 1) === 'cent') [unit, next] = [`${unit}%`, next + 2];
  else if (!unit && units.has(formAt(next)) && (formAt(next) !== '$' || next + 1 === words.length)) {
    unit = units.get(formAt(next++))!;
  }
  return { digits, value, unit, next };
}
