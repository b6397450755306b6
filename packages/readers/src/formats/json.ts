import { decodeText } from '../decode-text.js';
import { type Fields, foldName } from '../fields.js';
import { checkLimit } from '../limits.js';
import { ReadError } from '../read-error.js';
import { recordDraft, withoutMarkup } from '../records/record-draft.js';
import { findTextField, namedTextField, noTextField } from '../records/text-field.js';
import type { Draft, Reader, ReadOptions } from '../types.js';

export const readJson: Reader = (bytes, options) => {
  const source = decodeText(bytes, options);
  if (!/\S/.test(source)) return [];
  // No one value has an object straight after another, but exports call an object a line JSON too.
  if (/^\s*\{.*\}\s*\n\{/.test(source)) return readJsonLines(bytes, options);
  const value = parse(source, options.name, 'is not valid JSON');
  const list = Array.isArray(value) ? value : wrappedList(value, options);
  if (!list)
    return withoutMarkup([{ ...draftOf(value, 1, 'the object', options), key: undefined }], options.name);
  checkLimit('documents', list.length, options.name);
  return withoutMarkup(
    list.map((item, i) => draftOf(item, i + 1, `item ${i + 1}`, options)),
    options.name,
  );
};

export const readJsonLines: Reader = (bytes, options) => {
  const drafts: Draft[] = [];
  const source = decodeText(bytes, options);
  for (let start = 0, end = 0, number = 1; start < source.length; start = end + 1, number++) {
    end = source.indexOf('\n', start);
    if (end < 0) end = source.length;
    const line = source.slice(start, end).trim();
    if (!line) continue;
    const advice = '; for one object or array, pass --from json';
    const value = parse(line, options.name, `line ${number} is not valid JSON`, advice);
    drafts.push(draftOf(value, drafts.length + 1, `line ${number}`, options));
    checkLimit('documents', drafts.length, options.name);
  }
  return withoutMarkup(drafts, options.name);
};

function parse(source: string, name: string, problem: string, advice = ''): unknown {
  checkShape(source, name);
  try {
    return JSON.parse(source);
  } catch (cause) {
    throw new ReadError(name, `${problem} (${(cause as Error).message})${advice}`, { cause });
  }
}

/** Counts before parsing, because a parsed value can take twenty times the memory of its text. */
function checkShape(source: string, name: string): void {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let i = 0; i < source.length; i++) {
    const sign = source[i];
    if (sign === '"') inString = !inString;
    else if (sign === '\\') i++;
    else if (inString) continue;
    else if (sign === '[' || sign === '{') checkLimit('nesting', ++depth, name);
    else if (sign === ']' || sign === '}' || sign === ',') {
      if (sign !== ',') depth--;
      checkLimit('nodes', ++values, name);
    }
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** The documents of `{ "articles": [...] }`, as an API or a JSON Feed wraps them. */
function wrappedList(value: unknown, options: ReadOptions): unknown[] | undefined {
  if (!isObject(value) || namedTextField(fieldsOf(value, options), options)) return undefined;
  const hasText = (item: unknown) => isObject(item) && findTextField([fieldsOf(item, options)], options);
  const lists = Object.values(value).filter((list) => Array.isArray(list) && list.some(hasText));
  return lists.length > 0 ? lists.flat() : undefined;
}

/** A list of strings is taken as paragraphs, and `--text-field a.b` reaches into an inner object. */
function fieldsOf(record: Record<string, unknown>, { textField }: ReadOptions): Fields {
  const entries = Object.entries(record);
  if (textField?.includes('.') && !(textField in record)) {
    const inner = textField
      .split('.')
      .reduce<unknown>((at, key) => (isObject(at) ? at[key] : undefined), record);
    entries.push([textField, inner]);
  }
  return new Map(
    entries.map(([name, value]) => [foldName(name), isStrings(value) ? value.join('\n\n') : value]),
  );
}

function draftOf(value: unknown, number: number, place: string, options: ReadOptions): Draft {
  const record = typeof value === 'string' ? { [options.textField ?? 'text']: value } : value;
  if (!isObject(record)) {
    throw new ReadError(options.name, `${place} must be an object such as {"text": "…"}, or a string`);
  }
  const fields = fieldsOf(record, options);
  const textField = findTextField([fields], options);
  // The words beside a list of documents only describe the list.
  if (fields.size > 0 && (!textField || wrappedList(record, options))) {
    throw noTextField(place, Object.keys(record), options);
  }
  return recordDraft(fields, textField ?? '', number, place);
}
