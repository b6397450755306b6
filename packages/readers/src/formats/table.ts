import Papa from 'papaparse';
import { decodeText } from '../decode-text.js';
import { type Fields, fieldNames, foldName } from '../fields.js';
import { checkLimit, checkMatches } from '../limits.js';
import { ReadError } from '../read-error.js';
import { recordDraft, withoutMarkup } from '../records/record-draft.js';
import { findTextField, noTextField } from '../records/text-field.js';
import type { Reader, ReadOptions } from '../types.js';

const delimiters = [',', ';', '\t', '|'];

/** How far down the header is looked for, and how many rows show which column is the text. */
const sampleRows = 50;

/** CSV and TSV. The header says which delimiter is in use, whatever the file's ending. */
export const readTable: Reader = (bytes, options) => {
  const { name } = options;
  const source = decodeText(bytes, options);
  checkMatches('nodes', source, /[\n,;\t|]/g, name);
  const header = findHeader(source, options);
  if (!header) return [];
  // Someone who types a space after each delimiter also types one before an opening quotation mark.
  const isSpaced = header.cells[1]?.startsWith(' ');
  const table = isSpaced ? source.replace(/([,;|]) "(?!")/g, '$1"') : source;
  const rows = parseRows(table, header.delimiter, name)
    .map((cells, i) => ({ cells, place: `row ${i + 1}` }))
    .slice(header.row + 1)
    .filter(({ cells }) => cells.some(isFilled) && !header.cells.every((cell, i) => cell === cells[i]));
  checkLimit('documents', rows.length, name);
  checkLimit('nodes', rows.length * header.cells.length, name);
  if (rows.length === 0) throw new ReadError(name, 'has no rows below its header');

  const columns = header.cells.map(foldName);
  const fieldsOf = ({ cells, place }: (typeof rows)[number]): Fields => {
    // People do not quote the commas in a file of one column.
    if (columns.length === 1) return new Map([[columns[0]!, cells.join(header.delimiter)]]);
    if (cells.slice(columns.length).some(isFilled)) {
      const counts = `${cells.length} cells under ${columns.length} headings`;
      throw new ReadError(
        name,
        `${place} has ${counts}; put quotation marks around text that holds the delimiter`,
      );
    }
    const fields: Fields = new Map();
    for (const [i, column] of columns.entries()) if (!fields.get(column)) fields.set(column, cells[i] ?? '');
    return fields;
  };
  const textField = findTextField(rows.slice(0, sampleRows).map(fieldsOf), options);
  const heading = header.cells[columns.indexOf(textField ?? '')];
  if (!textField || !heading) throw noTextField(`the header, row ${header.row + 1},`, header.cells, options);
  if (!options.textField && /\s.*[.!?]$|.{40}/.test(heading)) {
    throw new ReadError(name, 'has no header; add a first row that names the columns, one of them "text"');
  }
  return withoutMarkup(
    rows.map((row, i) => recordDraft(fieldsOf(row), textField, i + 1, row.place)),
    name,
  );
};

const isFilled = (cell: string) => /\S/.test(cell);

/** Titles and notes may come first. The header is the first row with the most known names and short cells. */
function findHeader(source: string, { textField }: ReadOptions) {
  const known = new Set([...Object.values(fieldNames).flat(), foldName(textField ?? 'text')]);
  const candidates = delimiters.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(source.slice(0, 100_000), { delimiter, preview: sampleRows });
    return data.map((cells, row) => {
      const names = new Set(cells.map(foldName).filter((cell) => known.has(cell)));
      return { delimiter, cells, row, names: names.size, width: cells.filter(isFilled).length };
    });
  });
  return candidates
    .filter(({ width }) => width > 0)
    .sort((a, b) => b.names - a.names || b.width - a.width || a.row - b.row)[0];
}

function parseRows(source: string, delimiter: string, name: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: '\n' });
  const [error] = errors;
  if (!error) return data;
  // Spreadsheets quote the cells of a TSV file; databases and scripts leave quotation marks as text.
  if (delimiter === '\t') return source.split('\n').map((line) => line.split('\t'));
  const advice = 'close it, and double each quotation mark inside it';
  throw new ReadError(name, `row ${(error.row ?? 0) + 1} has a broken quoted cell; ${advice}`);
}
