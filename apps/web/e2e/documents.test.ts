import { readFileSync } from 'node:fs';
import { formats } from '@infodist/readers';
import { expect } from 'vitest';
import { test } from './fixtures.js';
import { file } from './visitor.js';

const fixture = (name: string) =>
  readFileSync(new URL(`../../../packages/readers/test/fixtures/${name}`, import.meta.url));
const words = (texts: string[]) => texts.join(' ').split(/\s+/);

const closed = 'The bridge was closed on Monday after a lorry struck it.';
const opened = 'Engineers have opened a footpath along the river.';

test.for(formats)('reads %s in the worker', async (format, { visitor }) => {
  const name = `article.${{ text: 'txt', markdown: 'md' }[format] ?? format}`;
  const { title, text } = JSON.parse(fixture('article.json').toString());
  await visitor.add('New', file(name, fixture(name)));
  expect(await visitor.texts('.source h2')).toEqual([title]);
  expect(words(await visitor.texts('.source .prose p'))).toEqual(words([text]));
  expect((await visitor.sentences()).length).toBeGreaterThan(0);
});

test('names a bad file, loads the rest, and offers the remedy', async ({ visitor }) => {
  const latin = file('old.txt', Buffer.from('The café by the bridge has shut.', 'latin1'));
  await visitor.add('New', file('broken.pdf', 'no PDF'), file('a.txt', closed), file('empty.txt', ''), latin);
  expect(await visitor.texts('.problems b')).toEqual(['broken.pdf', 'empty.txt', 'old.txt']);
  expect((await visitor.texts('.problems')).join()).not.toContain('--');
  expect(await visitor.sentences()).toEqual([closed]);
  await visitor.expectAccessible();
  await visitor.page.getByLabel('Encoding of old.txt').fill('windows-1252');
  await visitor.page.keyboard.press('Enter');
  await expect.poll(visitor.sentences).toContain('The café by the bridge has shut.');
  expect(await visitor.texts('.problems b')).toEqual(['broken.pdf', 'empty.txt']);
});

test('takes dropped and pasted documents, and moves and removes them', async ({ visitor }) => {
  const { page } = visitor;
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'a.txt'));
    return transfer;
  }, `${closed} ${opened}`);
  await page.dispatchEvent('body', 'dragover', { dataTransfer });
  await page.dispatchEvent('[data-pile=read]', 'drop', { dataTransfer });
  await expect.poll(visitor.counts).toEqual([0, 1]);

  await visitor.press('New 0');
  await visitor.press('Paste');
  await page.getByLabel('Text of a document').fill(opened);
  await visitor.press('Add to New');
  await visitor.sees('You have read all this before');
  expect(await visitor.texts('h1')).toEqual(['Nothing new']);
  await visitor.expectAccessible();

  await visitor.press('Move to Already read');
  await expect.poll(visitor.counts).toEqual([0, 2]);
  await visitor.press('Already read 2');
  await visitor.press('Move to New');
  await expect.poll(visitor.sentences).toEqual([closed]);
  await visitor.press('Remove');
  await expect.poll(visitor.counts).toEqual([1, 0]);
  await visitor.press('Undo');
  await expect.poll(visitor.counts).toEqual([1, 1]);
});

test('reads pasted text in the format chosen', async ({ visitor }) => {
  for (const text of [closed, opened]) {
    await visitor.press('Paste');
    await visitor.page.getByLabel('Text of a document').fill(JSON.stringify([{ text }]));
    await visitor.page.getByLabel('Format of the text').selectOption('json');
    await visitor.press('Add to New');
    await expect.poll(() => visitor.texts('.source .prose')).toContain(text);
  }
  expect(await visitor.texts('.source h2')).toEqual(['Pasted text 1 #1', 'Pasted text 2 #1']);
});

test('brings the message about a bad file into view on a phone', async ({ visitor }) => {
  await visitor.page.setViewportSize({ width: 360, height: 640 });
  await visitor.add('New', file('broken.pdf', 'no PDF'));
  expect((await visitor.page.locator('.problems').boundingBox())!.y).toBeGreaterThan(0);
});

test('keeps two files of one name, and says when a file adds nothing', async ({ visitor }) => {
  await visitor.add('New', file('a.txt', closed), file('a.txt', opened), file('copy.txt', closed));
  expect(await visitor.counts()).toEqual([2, 0]);
  expect(await visitor.texts('.problems b')).toEqual(['copy.txt']);
});

test('shows markup as text, and links only to the web', async ({ visitor }) => {
  const text = 'The page said <img src=x onerror=alert(1)> and <b>nothing</b> else on Monday.';
  const seen = '2026-03-09';
  const documents = [
    { id: '<i>a</i>', title: '<u>Title</u>', url: 'javascript:alert(1)', text, seen, read: false },
    { id: 'b', url: 'https://example.org/b', text: closed, seen, read: false },
  ];
  const story = { format: 'infodist-story', version: 1, documents, runs: [], forgotten: [] };
  await visitor.go('Timeline');
  await visitor.page.getByLabel('Import story').setInputFiles(file('story.json', JSON.stringify(story)));
  await visitor.sees('Imported story.json');
  await visitor.go('Summary');
  expect(await visitor.texts('.source .prose')).toEqual([text, closed]);
  expect(await visitor.texts('.source h2')).toEqual(['<u>Title</u>', 'b']);
  expect(await visitor.texts('main :is(img, i, u), .source a')).toEqual(['b']);
});

test('keeps the page small for a story of megabytes, and finds a sentence deep in it', async ({
  visitor,
}) => {
  const { page } = visitor;
  const line = (n: number) => `The crew of boat ${n} checked the nets and the engine at the quay.`;
  const lines = (from: number, length: number) =>
    Array.from({ length }, (_, n) => line(from + n)).join('\n\n');
  const rows = Array.from({ length: 1000 }, (_, n) => JSON.stringify({ text: lines(40 * n, 40) }));
  await visitor.add('Already read', file('logs.jsonl', rows.join('\n')));
  await visitor.add('New', file('long.txt', `${lines(0, 10_000)}\n\n${closed}`));
  await page.reload();
  expect(await visitor.counts()).toEqual([1, 1000]);
  expect(await visitor.sentences()).toEqual([closed]);
  await page.locator('.sentences .quote').click();
  expect(await visitor.texts('mark')).toEqual([closed]);
  await visitor.press('Already read 1000');
  await visitor.press('Show more documents');
  expect(await page.locator('.source').count()).toBe(24);
  expect(await page.locator('*').count()).toBeLessThan(3000);
});

test('names the rows of a file by title, key or number', async ({ visitor }) => {
  const rows = [
    { text: closed, title: 'Crash' },
    { text: opened, id: 'wire-7' },
    { text: 'Buses now run hourly.' },
  ];
  const memo = file('memo #4.txt', 'The school stays shut until Friday.');
  await visitor.add('New', file('news.json', JSON.stringify(rows)), memo);
  expect(await visitor.texts('.source h2')).toEqual(['Crash', 'wire-7', 'news #3', 'memo #4']);
});

test('maps many documents as a picture, and one not at all', async ({ visitor }) => {
  const files = Array.from({ length: 30 }, (_, n) =>
    file(`day-${n}.txt`, `${n % 3 ? closed : opened} It is day ${n}.`),
  );
  await visitor.add('New', files[0]!);
  await visitor.go('Map');
  await visitor.sees('Only one document');
  await visitor.go('Summary');
  await visitor.add('New', ...files.slice(1));
  await visitor.go('Map');
  const picture = visitor.page.getByRole('img', { name: 'Distances between 30 documents' });
  const cell = (await picture.boundingBox())!.width / 30;
  await picture.hover({ position: { x: 4.5 * cell, y: 1.5 * cell } });
  await visitor.sees(/^day-1 and day-4: 0\.\d\d$/);
  await visitor.sees('Most typical');
});
