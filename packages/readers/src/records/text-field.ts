import { type Fields, fieldNames, foldName } from '../fields.js';
import { quote, ReadError } from '../read-error.js';
import type { ReadOptions } from '../types.js';

const citationNames = new Set([fieldNames.title, fieldNames.date, fieldNames.url, fieldNames.key].flat());

/** The field that the user named, or one whose name can only mean the text. */
export function namedTextField(fields: Fields, { textField }: ReadOptions): string | undefined {
  const holdsText = (name: string) => typeof fields.get(name) === 'string' || fields.get(name) === null;
  return (textField ? [foldName(textField)] : fieldNames.text).find(holdsText);
}

/** The named field, or else the wordiest, if it has a likely name or is prose beside mere labels. */
export function findTextField(sample: Fields[], options: ReadOptions): string | undefined {
  const named = sample[0] && namedTextField(sample[0], options);
  if (named || options.textField) return named;
  const letters = new Map<string, number>();
  for (const [name, value] of sample.flatMap((fields) => [...fields])) {
    if (typeof value !== 'string' || citationNames.has(name)) continue;
    const mayBeText = fieldNames.likelyText.includes(name) || /\s|\p{Ideographic}/u.test(value);
    if (mayBeText) letters.set(name, (letters.get(name) ?? 0) + value.length / sample.length);
  }
  const [first, second] = [...letters].sort((a, b) => b[1] - a[1]);
  if (!first) return undefined;
  const [name, length] = first;
  const isObvious = length >= 4 * (second?.[1] ?? 0) && length >= 40;
  return isObvious || fieldNames.likelyText.includes(name) ? name : undefined;
}

export function noTextField(place: string, present: string[], { name, textField }: ReadOptions): ReadError {
  const wanted = textField ? `no text field ${quote(textField)}` : 'no obvious text field';
  const list = present.slice(0, 12).map(quote).join(', ') + (present.length > 12 ? ', …' : '');
  return new ReadError(name, `${place} has ${wanted}; name one with --text-field (it has ${list || 'none'})`);
}
