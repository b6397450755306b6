import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { methods } from '@infodist/core';
import { afterAll, expect } from 'vitest';
import { test } from './fixtures.js';

const bin = join(import.meta.dirname, '../../cli/dist/infodist.cjs');
const cwd = join(import.meta.dirname, '../../../examples/ferry');
const folder = mkdtempSync(join(tmpdir(), 'infodist-web-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cli = (...args: string[]) =>
  execFileSync(process.execPath, [bin, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' });
const sentencesOf = (...args: string[]) => JSON.parse(cli(...args, '--format', 'json')).text.split('\n');
const dayTwo = ['summarize', 'day-2', '--known', 'day-1'];

test.for(methods)('gives the same summary as the CLI by %s', async (method, { visitor }) => {
  await visitor.page.getByLabel('Method').selectOption(method);
  expect(await visitor.sentences()).toEqual(sentencesOf(...dayTwo, '--method', method));
});

test('copies and downloads the same Markdown as the CLI', async ({ visitor }) => {
  const markdown = await visitor.download('Download');
  expect(markdown).toBe(cli(...dayTwo, '--format', 'markdown'));
  await visitor.press('Copy');
  await visitor.sees('Copied');
  expect(await visitor.page.evaluate(() => navigator.clipboard.readText())).toBe(markdown);
});

test('exports a story that the CLI follows, and takes it back', async ({ visitor }) => {
  const path = join(folder, 'from-browser.json');
  await visitor.press('Mark as read');
  await visitor.sees('You are up to date');
  await visitor.go('Timeline');
  writeFileSync(path, await visitor.download('Export story'));
  await visitor.go('Summary');
  await visitor.press('Go on to day 3');
  await expect.poll(visitor.counts).toEqual([3, 6]);
  expect(sentencesOf('follow', path, 'day-1', 'day-2', 'day-3')).toEqual(await visitor.sentences());
  await visitor.go('Timeline');
  await visitor.page.getByLabel('Import story').setInputFiles(path);
  await visitor.sees('Imported');
  expect(await visitor.download('Export story')).toBe(readFileSync(path, 'utf8'));
});

test.for(['all', 'summary'])('imports a story that remembers %s', async (remember, { visitor }) => {
  const path = join(folder, `${remember}.json`);
  const follow = (...args: string[]) => sentencesOf('follow', path, ...args, '--remember', remember);
  const [dayOne, next] = [follow('day-1'), follow('day-2', '--dry-run')];
  await visitor.go('Timeline');
  await visitor.page.getByLabel('Import story').setInputFiles(path);
  await visitor.sees('Imported');
  expect(await visitor.sentences()).toEqual(dayOne);
  await visitor.go('Summary');
  const names = ['coast-wire.txt', 'courier.txt', 'harbour-radio.txt'];
  await visitor.page.getByLabel('Add files').setInputFiles(names.map((name) => join(cwd, 'day-2', name)));
  await visitor.sees('Added 3 documents');
  expect(await visitor.sentences()).toEqual(next);
  await visitor.page.locator('.before .quote', { hasText: 'Three' }).click();
  expect((await visitor.texts('mark'))[0]).toMatch(/^Three passengers/);
});

test('is served by the CLI, WASM included', async ({ openTab, onTestFinished }) => {
  const server = spawn(process.execPath, [bin, 'web', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
  const visitor = await openTab(url);
  await visitor.page.getByLabel('Method').selectOption('compression');
  expect(await visitor.sentences()).toEqual(sentencesOf(...dayTwo, '--method', 'compression'));
});
