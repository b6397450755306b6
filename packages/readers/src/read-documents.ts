import { dateInPath } from './dates/date-in-path.js';
import { readDates } from './dates/read-dates.js';
import { type Format, formatOf, formats } from './format.js';
import { readJson, readJsonLines } from './formats/json.js';
import { readSgml } from './formats/sgml.js';
import { readText } from './formats/text.js';
import { checkLimit } from './limits.js';
import { oneLine } from './one-line.js';
import { quote, ReadError } from './read-error.js';
import type { Document, Draft, Reader, ReadOptions } from './types.js';
import { warnOf } from './warn-of.js';

/** A reader that needs a library is imported when a file calls for it. */
const readers: Record<Format, () => Reader | Promise<Reader>> = {
  text: () => readText,
  json: () => readJson,
  jsonl: () => readJsonLines,
  sgml: () => readSgml,
  markdown: async () => (await import('./formats/markdown.js')).readMarkdown,
  html: async () => (await import('./formats/html.js')).readHtml,
  pdf: async () => (await import('./formats/pdf.js')).readPdf,
  docx: async () => (await import('./formats/docx.js')).readDocx,
  rss: async () => (await import('./formats/feed.js')).readFeed,
  atom: async () => (await import('./formats/feed.js')).readFeed,
  csv: async () => (await import('./formats/table.js')).readTable,
  tsv: async () => (await import('./formats/table.js')).readTable,
};

/** The documents in a file. Throws a `ReadError` if it cannot be read or holds no text. */
export async function readDocuments(bytes: Uint8Array, options: ReadOptions): Promise<Document[]> {
  const { name, format = formatOf(name, bytes) } = options;
  if (!formats.includes(format)) {
    throw new ReadError(name, `--from must be one of ${formats.join(', ')}; got ${quote(format)}`);
  }
  checkLimit('fileBytes', bytes.length, name);
  const read = await readers[format]();
  const found = await read(bytes, options);
  checkLimit('documents', found.length, name);
  checkLimit(
    'textChars',
    found.reduce((sum, { text }) => sum + text.length, 0),
    name,
  );

  const drafts = found.filter(hasText);
  if (drafts.length === 0) throw new ReadError(name, 'holds no text');
  warnOf(
    'no text',
    found.filter((draft) => !hasText(draft)).map(({ place }) => place),
    options,
  );

  const ids = uniqueIds(drafts, name);
  const dates = readDates(drafts, options);
  const pathDate = dateInPath(name);
  return drafts.map((draft, i) => {
    const title = oneLine(clean(draft.title ?? ''));
    const date = dates[i] ?? pathDate;
    const url = draft.url?.trim().replace(/^www\./i, 'https://$&');
    return {
      id: ids[i]!,
      text: clean(draft.text),
      ...(title && { title }),
      ...(date && { date }),
      ...(url && /^https?:\/\/\P{Cc}+$/iu.test(url) && { url }),
    };
  });
}

/** Drops the colour codes of text saved from a terminal, and spaces at the ends of lines. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
const clean = (text: string) => text.replace(/\x1b\[[\d;]*m|(?<![ \t])[ \t]+(?=\n)/g, '').trim();

const hasText = ({ text }: Draft) => /\S/.test(text);

/** A key that comes again gets `~2`, `~3` and so on. */
function uniqueIds(drafts: Draft[], name: string): string[] {
  const uses = new Map<string, number>();
  return drafts.map(({ key }) => {
    let id = key === undefined ? name : `${name}#${oneLine(key)}`;
    for (let count = uses.get(id); count; count = uses.get(id)) {
      uses.set(id, count + 1);
      id += `~${count + 1}`;
    }
    uses.set(id, 1);
    return id;
  });
}
