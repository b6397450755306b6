import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { test } from './fixtures.js';
import { file } from './visitor.js';

const screens = [
  ['light', 1280],
  ['dark', 1280],
  ['light', 360],
  ['dark', 360],
] as const;

test.for(screens)('is accessible in %s at %i pixels', async ([colorScheme, width], { visitor }) => {
  const { page } = visitor;
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  await visitor.press('Paste');
  await page.locator('.sentences .quote').first().click();
  await visitor.expectAccessible();
  await visitor.go('Compare');
  await page.getByLabel('Reference summary').fill('The ferry had a faulty radar.');
  await visitor.expectAccessible();
  for (const view of ['Map', 'Timeline']) {
    await visitor.go(view);
    await visitor.expectAccessible();
  }
  await visitor.press('Use your own documents');
  await visitor.sees('Start a story');
  await visitor.expectAccessible();
});

test('remembers a chosen theme', async ({ visitor }) => {
  const paper = () => visitor.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await visitor.press('Switch between light and dark');
  const dark = await paper();
  await visitor.page.reload();
  expect(dark).not.toBe(light);
  expect(await paper()).toBe(dark);
});

test('sets right-to-left text right to left', async ({ visitor }) => {
  const text = 'استقال مدير الشركة يوم الأربعاء بعد الكشف عن عطل في الرادار.';
  await visitor.add('New', file('report.txt', text));
  expect(await visitor.texts('.quote:dir(rtl) .said, .source p:dir(rtl)')).toEqual([text, text]);
});

test('opens in under 150 KB gzipped, worker included, and loads the rest on demand', async ({
  visitor,
  requests,
}) => {
  const bodies = await Promise.all(requests.map(async (url) => (await fetch(url)).arrayBuffer()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(150_000);
  expect(requests.join()).toContain('salience');
  expect(requests.join()).not.toContain('.wasm');
  await visitor.page.getByLabel('Method').selectOption('compression');
  await expect.poll(() => requests.join()).toContain('.wasm');
});

test('has a policy that allows only its own files', async ({ visitor }) => {
  const policy = await visitor.page.locator('[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy!.replace(/[a-z]+-[a-z]+ '(?:self|none)'(?:; )?/g, '')).toBe('');
});
