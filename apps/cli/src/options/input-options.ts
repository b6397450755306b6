import type { Format, ReadOptions } from '@infodist/readers';
import { oneOf, option } from './option.js';

export interface InputFlags extends Pick<ReadOptions, 'encoding' | 'textField' | 'dateOrder'> {
  from?: Format;
  known?: string[];
  language?: string;
  background?: string;
}

// Named here so that `--help` loads no package; the type keeps the list whole.
const formats = Object.keys({
  text: 0,
  markdown: 0,
  html: 0,
  pdf: 0,
  docx: 0,
  rss: 0,
  atom: 0,
  json: 0,
  jsonl: 0,
  csv: 0,
  tsv: 0,
  sgml: 0,
} satisfies Record<Format, 0>);

const input: typeof option = (...parts) => option(...parts).helpGroup('Input:');

export const known = input(
  '-k, --known <path>',
  'a file or folder that you have already read; repeat for more',
).argParser((path, earlier: string[] = []) => [...earlier, path]);

export const encoding = input('--encoding <label>', 'for text without a byte-order mark (default: utf-8)', {
  expected: 'a label such as windows-1252 or shift_jis',
  read: (label) => new TextDecoder(label).encoding,
});

export const language = input('--language <tag>', 'such as en or pt-BR (default: detected)', {
  expected: 'a language tag such as en or pt-BR',
  read: (tag) => Intl.getCanonicalLocales(tag)[0],
});

export const background = input(
  '--background <file>',
  'from "infodist background", for coding, phrases and distances (default: English)',
);

export const fileOptions = [
  input(
    '--from <format>',
    `${formats.join(', ')} (default: by ending or opening, else text)`,
    oneOf(formats),
  ),
  input('--text-field <name>', 'the column or JSON field that holds the text'),
  input('--date-order <order>', 'dmy or mdy, for a date such as 01/02/2025', oneOf(['dmy', 'mdy'])),
  encoding,
  language,
];
