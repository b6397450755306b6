import { deflateSync } from 'node:zlib';
import { limits, readDocuments } from '@infodist/readers';
import { expect, test } from 'vitest';
import { docx, pdf } from './build-files.js';
import { read } from './read.js';

const over = (limit: keyof typeof limits, piece: string) => piece.repeat(limits[limit] + 1);
const bomb = () => deflateSync(deflateSync(Buffer.alloc(limits.unpackedBytes + 1), { level: 1 }));

test.each([
  ['a.txt', 'characters of text', () => over('textChars', 'a')],
  ['a.docx', 'bytes when unpacked', () => docx(over('unpackedBytes', ' '))],
  ['a.pdf', 'bytes when unpacked', () => pdf([bomb()], '/Filter[/FlateDecode/FlateDecode]')],
  ['a.pdf', 'pages', () => pdf(Array(limits.pdfPages + 1).fill(''))],
  ['a.html', 'levels of nesting', () => over('nesting', '<div>')],
  ['a.json', 'levels of nesting', () => over('nesting', '[')],
  ['a.md', 'levels of nesting', () => `${over('nesting', '>')} Text.`],
  ['a.rss', 'levels of nesting', () => `<rss>${over('nesting', '<a>')}`],
  ['a.html', 'elements in a web page', () => over('pageElements', '<br>')],
  ['a.md', 'Markdown lines and signs', () => over('markdownSigns', '*')],
  ['a.csv', 'lines, values, cells or elements', () => over('nodes', ',')],
  ['a.json', 'documents', () => `[${over('documents', '0,')}0]`],
])('%s with too many %s is refused', async (name, unit, make) => {
  await expect(read(name, make())).rejects.toThrow(
    new RegExp(`^${name}: is over the limit of [\\d,]+ ${unit}$`),
  );
});

test('a file that is too large is refused', async () => {
  await expect(readDocuments(new Uint8Array(limits.fileBytes + 1), { name: 'a.pdf' })).rejects.toThrow(
    /200,000,000 bytes$/,
  );
});

test('10,000 documents of 5 million words are within the limits', async () => {
  const line = `${JSON.stringify({ text: 'The port shut on Tuesday. '.repeat(100) })}\n`;
  expect(await read('a.jsonl', line.repeat(10_000))).toHaveLength(10_000);
});
