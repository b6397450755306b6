import { citationOf, type Fields, fieldNames, foldName, pick } from './fields.js';
import { quote, ReadError } from './read-error.js';
import type { Draft, ReadOptions } from './types.js';

/** The folded names under which a record's text is looked for. */
export const textNames = ({ textField }: ReadOptions) =>
  textField ? [foldName(textField)] : fieldNames.text;

/** A JSON object or a table row as a draft. `number` is its key if it has no id. */
export function recordDraft(fields: Fields, number: number, place: string, options: ReadOptions): Draft {
  return {
    ...citationOf(fields),
    text: (pick(fields, textNames(options)) ?? '').replace(/\r\n?/g, '\n'),
    key: pick(fields, fieldNames.key) ?? String(number),
    place,
  };
}

export function noTextField(place: string, present: string[], { name, textField }: ReadOptions): ReadError {
  const wanted = textField ? `no text field ${quote(textField)}` : 'no obvious text field';
  const list = present.slice(0, 12).map(quote).join(', ') + (present.length > 12 ? ', …' : '');
  return new ReadError(name, `${place} has ${wanted}; name one with --text-field (it has ${list || 'none'})`);
}
