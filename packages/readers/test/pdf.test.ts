import { deflateSync } from 'node:zlib';
import { readDocuments } from '@infodist/readers';
import { expect, test } from 'vitest';
import { lines, pdf } from './build-files.js';
import { fixture, read, readOne, texts, warnings } from './read.js';

const image = '600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI';

test.each([
  ['reser-', 'voir', 'reservoir'],
  ['long-', 'term', 'long-term'],
  ['un-', 'dredged', 'undredged'],
  ['anti-', 'French', 'anti-French'],
  ['12-', 'year', '12-year'],
  ['short-', 'and long', 'short- and long'],
  ['be -', 'cause', 'because'],
  ['port -', 'which', 'port - which'],
  ['Red-', 'lands and Redlands', 'Redlands and Redlands'],
  ['water-', 'front and water-front', 'water-front and water-front'],
])('%s and %s join as %s', async (before, after, joined) => {
  expect(await texts('a.pdf', pdf([lines([`It is the ${before}`, `${after}.`])]))).toEqual([
    `It is the ${joined}.`,
  ]);
});

test('a sentence goes on past a footnote, a page number and a header', async () => {
  const header = lines(['Annual report'], 770);
  const pages = [
    header +
      lines(['The port was closed on the orders of']) +
      lines(['See the log.'], 200, 7) +
      lines(['1'], 30),
    header + lines(['Captain Ames, who runs the harbour.']) + lines(['2'], 30),
  ];
  expect(await texts('a.pdf', pdf(pages))).toEqual([
    'The port was closed on the orders of Captain Ames, who runs the harbour.\n\nSee the log.',
  ]);
});

test('first lines that differ only in a figure are not headers', async () => {
  const page = (toll: number) => lines([`The toll rose to ${toll}.`], 750) + lines(['It rained.']);
  expect((await readOne('a.pdf', pdf([page(3), page(12)]))).text).toMatch(/rose to 3\..*rose to 12\./s);
});

test('a date in the path outranks the day that the file was made', async () => {
  expect((await readOne('2020-01-02/a.pdf', fixture('article.pdf'))).date).toBe('2020-01-02');
});

test('the bytes stay with the caller', async () => {
  const bytes = new Uint8Array(fixture('article.pdf'));
  await readDocuments(bytes, { name: 'a.pdf' });
  expect(fixture('article.pdf').equals(bytes)).toBe(true);
});

test('a wrong checksum is reported', async () => {
  const packed = deflateSync(lines(['Text.']));
  expect(await warnings('a.pdf', pdf([packed], '/Filter/FlateDecode'))).toEqual([]);
  const changed = pdf([packed.fill(0, packed.length - 4)], '/Filter/FlateDecode');
  expect(await warnings('a.pdf', changed)).toEqual([expect.stringContaining('may be damaged')]);
});

test('a scanned page among others is reported', async () => {
  expect(await warnings('a.pdf', pdf([lines(['Text.']), image]))).toEqual([
    'a.pdf: no text (blank or scanned): page 2',
  ]);
});

test.each([
  ['encrypted', fixture('encrypted.pdf'), /^a\.pdf: is encrypted/],
  ['a scan', pdf([image]), /^a\.pdf: .*scan.*OCR/],
  ['cut short', fixture('article.pdf').subarray(0, 9000), /^a\.pdf: is damaged/],
  ['overwritten in part', Buffer.from(fixture('article.pdf')).fill(255, 100, 200), /^a\.pdf: is damaged/],
  ['another format', 'Plain text.', /not a PDF file/],
])('a file that is %s is refused', async (_, content, cause) => {
  await expect(read('a.pdf', content)).rejects.toThrow(cause);
});
