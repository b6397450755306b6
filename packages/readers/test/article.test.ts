import { formats } from '@infodist/readers';
import { describe, expect, test } from 'vitest';
import { fixture, read, readOne, warnings } from './read.js';

// One invented article. LibreOffice made the DOCX and the PDF, which has six pages, headers, page numbers,
// hyphenation, "well-known" broken at its hyphen, and a word broken across two pages.
const article = JSON.parse(fixture('article.json').toString());
const paragraphs = (text: string) => text.split('\n\n').map((paragraph) => paragraph.replaceAll('\n', ' '));

describe.each(formats)('%s', (format) => {
  const name = `article.${{ text: 'txt', markdown: 'md' }[format as string] ?? format}`;
  const bytes = fixture(name);

  test('gives the same paragraphs and title', async () => {
    const documents = await read(name, bytes);
    expect(documents.map(({ text }) => paragraphs(text))).toEqual([paragraphs(article.text)]);
    expect(documents[0]!.title).toBe(article.title);
    expect(await warnings(name, bytes)).toEqual([]);
  });

  test('is read the same under an upper-case ending, or with its format named', async () => {
    const { text } = await readOne(name, bytes);
    expect((await readOne(name.toUpperCase(), bytes)).text).toBe(text);
    expect((await readOne('stdin', bytes, { format })).text).toBe(text);
  });

  if (format === 'pdf') return;

  test('carries the date and any link', async () => {
    const { date, url } = await readOne(name, bytes);
    expect(date?.slice(0, 10)).toBe(article.date);
    expect(url).toBe(format === 'docx' || format === 'sgml' ? undefined : article.url);
  });

  if (format === 'docx') return;

  test('is the same as Windows or a Mac saves it', async () => {
    const windows = `\ufeff${bytes.toString().replaceAll('\n', '\r\n')}`;
    const utf16 = () => Buffer.from(windows, 'utf16le');
    for (const saved of [windows, utf16(), utf16().swap16(), bytes.toString().replaceAll('\n', '\r')]) {
      expect(await read(name, saved)).toEqual(await read(name, bytes));
    }
  });
});
