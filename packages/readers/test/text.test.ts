import { decodeText, ReadError } from '@infodist/readers';
import { expect, test } from 'vitest';
import { fixture, read, texts } from './read.js';

const legacy = Buffer.from('\x93Caf\xe9\x94 \x96 \x805', 'latin1');

test('legacy text is refused, and is read once its encoding is named', () => {
  expect(() => decodeText(legacy, { name: 'a.txt' })).toThrow(/^a\.txt: .*--encoding/);
  expect(decodeText(legacy, { name: 'a.txt', encoding: 'windows-1252' })).toBe('“Café” – €5');
  expect(() => decodeText(legacy, { name: 'a.txt', encoding: 'klingon' })).toThrow(/--encoding.*"klingon"/);
});

test('a byte-order mark overrides the named encoding', () => {
  expect(decodeText(Buffer.from('\ufeffCafé'), { name: 'a', encoding: 'latin1' })).toBe('Café');
});

test('an unknown ending means plain text, and the name is the id', async () => {
  expect(await read('notes/a.0240', 'One.  \n \n\x1b[32mTwo.\x1b[0m\n')).toEqual([
    { id: 'notes/a.0240', text: 'One.\n\nTwo.' },
  ]);
});

test.each(['pdf', 'docx', 'html', 'rss', 'atom', 'sgml', 'json', 'jsonl'])(
  'with no ending, %s is known by its opening',
  async (ending) => {
    const bytes = fixture(`article.${ending}`);
    expect(await texts('stdin', bytes)).toEqual(await texts(`a.${ending}`, bytes));
  },
);

test('an ending or a named format outranks the opening', async () => {
  expect(await texts('a.txt', '<html> opens a page.')).toEqual(['<html> opens a page.']);
  expect(await texts('a.js', '{"a": 1}', { format: 'text' })).toEqual(['{"a": 1}']);
});

test.each([
  ['a.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), /is binary/],
  ['a.txt', Buffer.from('No mark', 'utf16le'), /--encoding utf-16le/],
  ['a.odt', fixture('article.docx'), /save it as DOCX/],
  ['a.XLSX', fixture('article.docx'), /save it as CSV/],
  ['a.eml', 'Subject: Port\n\nThe po=\nrt shut.', /--from text/],
  ['page_files/a.css', 'p { margin: 0 auto; }', /is code/],
  ['stdin', '<?xml version="1.0"?><book/>', /not an RSS or Atom feed/],
  ['a.txt', '%PDF-1.4\n', /--from pdf/],
  ['a.rtf', '{\\rtf1 Text}', /RTF/],
  ['a.txt', ' \n', /holds no text/],
])('%s is refused with its cause', async (name, content, cause) => {
  const error = await read(name, content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ReadError);
  expect(error.message).toMatch(new RegExp(`^${name}: .*${cause.source}`));
});

test('an error is one line without terminal escapes', async () => {
  await expect(read('a\n\x1b[2J', '')).rejects.toThrow(/^a \[2J: holds no text$/);
});

test('front matter may be YAML or TOML, but prose between rules is text', async () => {
  const expected = [{ id: 'a', text: 'Text.', title: 'Port: "shut"', date: '2025-03-04' }];
  expect(await read('a', '---\nTitle: Port:\n  "shut"\nDate: 2025-03-04 # first\n---\nText.')).toEqual(
    expected,
  );
  expect(await read('a', '+++\ntitle = "Port: \\"shut\\""\ndate = 2025-03-04\n+++\nText.')).toEqual(expected);
  const prose = '---\nNote: it rained.\nThe port shut.\n---\nText.';
  expect(await texts('a', prose)).toEqual([prose]);
});

test('an SGML file may hold several documents, and must close each', async () => {
  const doc = (id: string) =>
    `<DOC><DOCNO> ${id} </DOCNO><DATE_TIME>03/04/1998</DATE_TIME><TEXT>\n\tA &AMP; B &QL;\nran.\n\tCaf&#233;.<ANNOTATION>More</ANNOTATION></TEXT></DOC>`;
  expect(await read('a.xml', doc('X19981016.1') + doc('Y'))).toEqual([
    { id: 'a.xml#X19981016.1', text: 'A & B ran.\n\nCafé.', date: '1998-10-16' },
    { id: 'a.xml#Y', text: 'A & B ran.\n\nCafé.', date: '1998-03-04' },
  ]);
  await expect(read('a.sgml', doc('X') + doc('Y').slice(0, -9))).rejects.toThrow(/each <DOC> closed/);
});
