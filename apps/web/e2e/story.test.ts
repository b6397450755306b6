import { expect } from 'vitest';
import { test } from './fixtures.js';
import { file, type Visitor } from './visitor.js';

const first = file('first.txt', 'The bridge was closed on Monday after a lorry struck it.');
const second = file('second.txt', 'Engineers have opened a footpath along the river.');

/** What storage holds as the user's story, after putting `text` there if one is given. */
const stored = ({ page }: Visitor, text?: string) =>
  page.evaluate(async (text) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('infodist'));
    const store = database.transaction('stories', 'readwrite').objectStore('stories');
    if (text) store.put(text, 'own');
    return result(store.get('own'));
  }, text);

test('goes on to day 3, survives a reload, and shows a timeline', async ({ visitor }) => {
  const dayTwo = await visitor.sentences();
  await visitor.press('Mark as read');
  await visitor.sees('You are up to date');
  await visitor.page.reload();
  await visitor.press('Go on to day 3');
  await expect.poll(visitor.counts).toEqual([3, 6]);
  expect((await visitor.sentences()).join()).toContain('resigned');
  await visitor.go('Timeline');
  expect(await visitor.texts('.entry > h2')).toHaveLength(2);
  expect(await visitor.texts('.entry:first-of-type .sentences .said')).toEqual(dayTwo);
  await visitor.press('Restart the example');
  await expect.poll(visitor.counts).toEqual([3, 3]);
});

test('keeps the example apart from the story of the user', async ({ visitor }) => {
  await visitor.press('Use your own documents');
  await visitor.sees('Start a story');
  await visitor.add('New', first);
  const before = await stored(visitor);
  await visitor.press('See the example');
  await visitor.press('Mark as read');
  await visitor.press('Go on to day 3');
  await expect.poll(visitor.counts).toEqual([3, 6]);
  expect(await stored(visitor)).toBe(before);
  await visitor.add('New', second);
  await visitor.page.reload();
  expect(await visitor.counts()).toEqual([2, 0]);
});

test('counts a document as unread again once it is moved back', async ({ visitor }) => {
  await visitor.add('New', first);
  const sentences = await visitor.sentences();
  await visitor.press('Mark as read');
  await visitor.press('Already read 1');
  await visitor.press('Move to New');
  await expect.poll(visitor.sentences).toEqual(sentences);
});

test('loses nothing when two tabs write at once', async ({ visitor, openTab }) => {
  const other = await openTab();
  await Promise.all([visitor.add('New', first), other.add('Already read', second)]);
  await expect.poll(visitor.counts).toEqual([1, 1]);
  await expect.poll(other.counts).toEqual([1, 1]);
  expect(JSON.parse(await stored(visitor)).documents).toHaveLength(2);
});

test('saves every edit when many tabs write at once', async ({ visitor, openTab }) => {
  const tabs = [visitor];
  while (tabs.length < 6) tabs.push(await openTab());
  // Long enough that every tab has read the story before any has saved it.
  const log = Array.from({ length: 100_000 }, (_, n) => `Boat ${n} is in.`).join(' ');
  await visitor.add('Already read', file('log.txt', log));
  await Promise.all(
    tabs.map(({ page }, n) =>
      page.getByLabel('Add files').setInputFiles(file(`${n}.txt`, `Gate ${n} is shut.`)),
    ),
  );
  await expect
    .poll(async () => JSON.parse(await stored(visitor)).documents.length, { timeout: 90_000 })
    .toBe(7);
});

test('asks again if another tab adds to a story that is about to be cleared', async ({
  visitor,
  openTab,
}) => {
  await visitor.add('New', first);
  const other = await openTab();
  await visitor.go('Timeline');
  const asked = () => visitor.page.waitForEvent('dialog');
  const [question] = [asked(), visitor.press('Clear story')];
  await question;
  await other.add('New', second);
  const [again] = await Promise.all([asked(), (await question).accept()]);
  expect(again.message()).toContain('2 documents');
  await again.dismiss();
  await expect.poll(other.counts).toEqual([2, 0]);
  expect(JSON.parse(await stored(other)).documents).toHaveLength(2);
});

test.for([
  ['damaged', '{"format": "infodist-story", "version": 1, "docum'],
  ['newer', '{"format": "infodist-story", "version": 2}'],
])('never writes over a saved story that is %s', async ([fault, damaged], { visitor }) => {
  await stored(visitor, damaged);
  await visitor.add('New', first);
  await visitor.sees(new RegExp(`The saved story cannot be read.* is ${fault}`));
  await visitor.sees('not saved in the browser');
  await visitor.expectAccessible();
  expect(await stored(visitor)).toBe(damaged);
  expect(await visitor.download('Download it')).toBe(damaged);

  visitor.page.once('dialog', (dialog) => dialog.accept());
  await visitor.press('Delete it');
  await expect.poll(() => stored(visitor)).toContain('first.txt');
});

const failures = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded', 'QuotaExceededError');
    };
  },
  forbidden: () => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get } });
  },
};

test.for(Object.keys(failures))(
  'goes on, and warns, when storage is %s',
  async (kind, { context, openTab }) => {
    await context.addInitScript(failures[kind]);
    const visitor = await openTab();
    await visitor.add('New', first);
    await visitor.add('New', second);
    await visitor.sees('not saved in the browser');
    expect(JSON.parse(await visitor.download('Export it')).documents).toHaveLength(2);
    const [dialog] = await Promise.all([
      visitor.page.waitForEvent('dialog'),
      visitor.page.close({ runBeforeUnload: true }),
    ]);
    expect(dialog.type()).toBe('beforeunload');
    await dialog.dismiss();
  },
);

test('refuses a foreign file, and asks before an import replaces a story', async ({ visitor }) => {
  const { page } = visitor;
  await visitor.go('Timeline');
  const example = await visitor.download('Export story');
  await visitor.go('Summary');
  await visitor.add('New', first);
  const before = await stored(visitor);
  await visitor.go('Timeline');
  await page.getByLabel('Import story').setInputFiles(file('notes.json', '{}'));
  await visitor.sees('Could not import notes.json: not a story file');
  await Promise.all([
    page.waitForEvent('dialog').then((dialog) => dialog.dismiss()),
    page.getByLabel('Import story').setInputFiles(file('story.json', example)),
  ]);
  expect(await stored(visitor)).toBe(before);
});

test('offers to import a story file that is added as a document', async ({ visitor }) => {
  const dayTwo = await visitor.sentences();
  await visitor.go('Timeline');
  const example = await visitor.download('Export story');
  await visitor.go('Summary');
  await visitor.add('New', file('ferry.json', example));
  await visitor.press('Import it');
  await visitor.sees('Imported ferry.json');
  expect(await visitor.counts()).toEqual([3, 3]);
  expect(await visitor.sentences()).toEqual(dayTwo);
});
