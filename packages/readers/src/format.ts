import { ReadError } from './read-error.js';

const endings = {
  text: ['txt'],
  markdown: ['md', 'markdown', 'mdown', 'mkd'],
  html: ['html', 'htm', 'xhtml'],
  pdf: ['pdf'],
  docx: ['docx'],
  rss: ['rss', 'rdf', 'xml'],
  atom: ['atom'],
  json: ['json'],
  jsonl: ['jsonl', 'ndjson'],
  csv: ['csv'],
  tsv: ['tsv', 'tab'],
  sgml: ['sgml', 'sgm'],
};

export type Format = keyof typeof endings;

export const formats = Object.keys(endings) as readonly Format[];

/** Files that people have, and that would be garbled or refused as binary if taken for plain text. */
const unread = {
  'is a spreadsheet; save it as CSV': ['xls', 'xlsx', 'ods', 'numbers'],
  'is in a format that is not read; save it as DOCX or text': ['doc', 'odt', 'pages', 'ppt', 'pptx', 'epub'],
  'is an archive; unpack it first': ['zip', 'gz', 'tgz', 'tar', '7z'],
  'is in e-mail format; save it as HTML or text, or pass --from text': ['eml', 'mbox', 'mht', 'mhtml'],
  'is code, not a document; pass --from text to read it all the same': ['css', 'js', 'svg'],
};

/** How files of a format open, and prose does not. */
const openings: [Format, RegExp][] = [
  ['pdf', /^%PDF-/],
  ['docx', /^PK\p{Cc}{2}/u],
  ['html', /^\s*(?:<[?!][^<>]*>\s*)*<(?:!doctype html|html)[\s>]/i],
  ['sgml', /^\s*<DOC[\s>]/],
  ['rss', /^\s*<(?:\?xml|rss|feed)[\s>]/],
  ['json', /^\s*(?:\[\s*)?\{\s*"/],
];

/** By the file's ending, or else, as for standard input, by its opening. */
export function formatOf(name: string, bytes: Uint8Array): Format {
  const isAmong = (ends: string[]) => ends.some((end) => name.toLowerCase().endsWith(`.${end}`));
  const named = formats.find((format) => isAmong(endings[format]));
  if (named) return named;
  const [problem] = Object.entries(unread).find(([, ends]) => isAmong(ends)) ?? [];
  if (problem) throw new ReadError(name, problem);
  const opening = new TextDecoder().decode(bytes.subarray(0, 1000));
  return openings.find(([, pattern]) => pattern.test(opening))?.[0] ?? 'text';
}
