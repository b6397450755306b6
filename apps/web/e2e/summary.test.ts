import { expect } from 'vitest';
import { test } from './fixtures.js';

const wordsIn = (sentences: string[]) => sentences.join(' ').split(' ').length;

test('opens on what is new in the invented example, with changes and shading', async ({ visitor }) => {
  await visitor.sees('An invented example');
  expect(await visitor.counts()).toEqual([3, 3]);
  expect((await visitor.sentences()).join()).toContain('radar');
  expect(await visitor.texts('.changes del')).toContain('Three');
  expect(await visitor.texts('.changes ins')).toContain('Twelve');
  await expect
    .poll(() => visitor.texts('.pile [data-shade="0"]'))
    .toContain('Northsound Lines has suspended all sailings.');
  expect((await visitor.texts('.pile [data-shade="3"]')).join()).toContain('A replacement part');
});

test('shows each sentence in its source, with its reasons, from the keyboard', async ({ visitor }) => {
  const { page } = visitor;
  for (const [index, sentence] of (await visitor.sentences()).entries()) {
    await page.locator('.sentences .quote').nth(index).press('Enter');
    expect(await visitor.texts('mark')).toEqual([sentence]);
    const [mark, pile] = await Promise.all(['mark', '.pile'].map((name) => page.locator(name).boundingBox()));
    expect(mark!.y).toBeGreaterThan(pile!.y);
    expect(mark!.y + mark!.height).toBeLessThan(pile!.y + pile!.height);
    expect(sentence).toContain((await visitor.texts('.why li'))[0]!.split(' ')[0]);
  }
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await page.locator('mark:focus').count()).toBe(1);
});

test('leads from a change to the document already read', async ({ visitor }) => {
  await visitor.page.locator('.before .quote', { hasText: 'Three' }).click();
  expect((await visitor.texts('mark'))[0]).toMatch(/^Three passengers/);
  expect((await visitor.texts('[aria-pressed=true]'))[0]).toContain('Already read');
});

test('leads back from a change on a phone', async ({ visitor }) => {
  const { page } = visitor;
  await page.setViewportSize({ width: 360, height: 640 });
  const change = page.locator('.before .quote', { hasText: 'Three' });
  const inView = () => change.boundingBox().then((box) => box!.y > -1 && box!.y < 640);
  await change.click();
  await expect.poll(inView).toBe(false);
  await visitor.press('Back to the summary');
  await expect.poll(inView).toBe(true);
});

test('follows length, query and method', async ({ visitor }) => {
  const { page } = visitor;
  await page.getByLabel('Length').fill('30');
  expect(wordsIn(await visitor.sentences())).toBeLessThanOrEqual(30);
  expect((await visitor.sentences()).join()).not.toContain('dogs');
  await page.getByLabel('Query').fill('dogs and children');
  expect((await visitor.sentences()).join()).toContain('dogs');
  await page.getByLabel('Method').selectOption('lead');
  expect((await visitor.sentences()).length).toBeGreaterThan(0);
  expect(await page.getByLabel('Query').isDisabled()).toBe(true);
});

test('drops work that has gone stale', async ({ visitor }) => {
  const asked = await visitor.page.evaluateHandle(async () => {
    const budgets: number[] = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.path[0] === 'summarize') budgets.push(message.argumentList[0].value.budget.words);
      post.call(this, message);
    };
    const slider = document.querySelector('[type=range]');
    for (let words = 300; words >= 40; words -= 5) {
      slider.value = words;
      slider.dispatchEvent(new Event('input'));
      // Long enough to render, and too short for the worker to be heard.
      for (let turn = 0; turn < 20; turn++) await null;
    }
    return budgets;
  });
  expect(wordsIn(await visitor.sentences())).toBeLessThanOrEqual(40);
  expect(await asked.jsonValue()).toEqual([300, 40]);
});

test('compares the methods, with ROUGE once there is a reference', async ({ visitor }) => {
  const reference = (await visitor.sentences()).join('\n');
  await visitor.go('Compare');
  expect(await visitor.texts('.card .time')).toEqual(Array(10).fill(expect.stringMatching(/^[\d.]+ ms$/)));
  await visitor.page.getByLabel('Reference summary').fill(reference);
  expect(await visitor.texts('[aria-label=salience] .scores b')).toEqual(['100.0', '100.0', '100.0']);
  expect(Number((await visitor.texts('[aria-label=random] .scores b'))[1])).toBeLessThan(100);
});

test('maps the documents', async ({ visitor }) => {
  await visitor.go('Map');
  const byCoding = await visitor.texts('.heat td');
  expect(byCoding).toHaveLength(36);
  expect((await visitor.texts('.heat b')).sort()).toEqual(['Most comprehensive', 'Most typical']);
  expect((await visitor.texts('.phrases li')).join()).toContain('Marigold');
  await visitor.page.getByLabel('Measured by').selectOption('compression');
  expect(await visitor.texts('.heat td')).not.toEqual(byCoding);
  await visitor.page.getByLabel('Documents').selectOption('unread');
  expect(await visitor.texts('.heat td')).toHaveLength(9);
});
