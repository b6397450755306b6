import type { Background, Counts } from './background.js';

const FORMAT = 'infodist-background';
const VERSION = 1;

/** A file is not a background that this version can read. */
export class BackgroundError extends Error {
  override name = 'BackgroundError';
}

/** JSON with one `[word, tokens, documents]` a line, most frequent first. Equal models give equal bytes. */
export function serializeBackground({ language, tokens, documents, words }: Background): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, language, tokens, documents });
  const rows = [...words]
    .sort(([a, x], [b, y]) => y.tokens - x.tokens || (a < b ? -1 : 1))
    .map(([word, counts]) => JSON.stringify([word, counts.tokens, counts.documents]));
  return `${head.slice(0, -1)},"words":[\n${rows.join(',\n')}\n]}\n`;
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text.replace(/^\ufeff/, '')));
  } catch {
    throw new BackgroundError('not a background file: it is not JSON, or is cut short');
  }
}

const within = (value: unknown, least: number, most = Infinity): value is number =>
  Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= most;

function damaged(field: string, expected: string, got: unknown): never {
  const shown = JSON.stringify(got)?.slice(0, 60) ?? 'nothing';
  throw new BackgroundError(`the background is damaged: ${field} must be ${expected}; got ${shown}`);
}

/** Reads what `serializeBackground` wrote, in this or any earlier version. */
export function parseBackground(text: string): Background {
  const { format, version, language, tokens, documents, words: rows } = parseJson(text);
  if (format !== FORMAT) throw new BackgroundError(`not a background file: it lacks "format": "${FORMAT}"`);
  if (!within(version, 1)) damaged('version', 'a positive integer', version);
  if (version > VERSION) {
    throw new BackgroundError(
      `the background has format version ${version}, and this release reads up to ${VERSION}; upgrade, or build the background again`,
    );
  }
  if (typeof language !== 'string' || !/^[a-z]{2,3}$/.test(language))
    damaged('language', 'a tag such as en', language);
  if (!within(tokens, 1)) damaged('tokens', 'a positive integer', tokens);
  if (!within(documents, 0)) damaged('documents', 'an integer from 0 up', documents);
  if (!Array.isArray(rows) || rows.length === 0) damaged('words', 'a list of at least one word', rows);

  const words = new Map<string, Counts>();
  rows.forEach((row: unknown, index) => {
    const [word, count, holders]: unknown[] = Array.isArray(row) ? row : [];
    if (
      typeof word !== 'string' ||
      !within(count, 1, tokens) ||
      !within(holders, Math.sign(documents), documents)
    )
      damaged(`words[${index}]`, '[word, tokens, documents], with counts within the totals', row);
    if (words.has(word)) damaged(`words[${index}]`, 'a word not listed before', row);
    words.set(word, { tokens: count, documents: holders });
  });
  return { language, tokens, documents, words };
}
