import { ReadError } from './read-error.js';

export const limits = {
  /** Bytes in a file. */
  fileBytes: 200_000_000,
  /** Bytes that the text of a DOCX or PDF file unpacks to. */
  unpackedBytes: 200_000_000,
  /** Characters of text: checked here for each file, and by an app for all files together. */
  textChars: 100_000_000,
  /** Documents in a file. */
  documents: 500_000,
  /** Levels of nesting in markup and JSON. */
  nesting: 256,
  /** Lines, JSON values, table cells, or elements and runs of text in markup. */
  nodes: 5_000_000,
  /** Elements in a web page. */
  pageElements: 100_000,
  /** Line ends and signs of markup in a Markdown file. */
  markdownSigns: 1_000_000,
  /** Pages in a PDF file. */
  pdfPages: 5000,
  /** Separately placed pieces of text in a PDF file. */
  pdfPieces: 1_000_000,
} as const;

const units: Record<keyof typeof limits, string> = {
  fileBytes: 'bytes',
  unpackedBytes: 'bytes when unpacked',
  textChars: 'characters of text',
  documents: 'documents',
  nesting: 'levels of nesting',
  nodes: 'lines, values, cells or elements',
  pageElements: 'elements in a web page',
  markdownSigns: 'Markdown lines and signs',
  pdfPages: 'pages',
  pdfPieces: 'pieces of text in a PDF file',
};

export function checkLimit(limit: keyof typeof limits, amount: number, file: string): void {
  if (amount <= limits[limit]) return;
  throw new ReadError(file, `is over the limit of ${limits[limit].toLocaleString('en-US')} ${units[limit]}`);
}

/** Counts the matches of a global pattern, before a parser makes an object of each. */
export function checkMatches(
  limit: keyof typeof limits,
  source: string,
  pattern: RegExp,
  file: string,
): void {
  for (let count = 1; pattern.test(source); count++) checkLimit(limit, count, file);
}
