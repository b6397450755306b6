import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseStory } from '@infodist/core';
import { expect, test } from 'vitest';
import { bridge, day, folderOf, json, run, school, start } from './run.js';

const follow = (cwd: string, ...args: string[]) => run(['follow', 'story.json', ...args], { cwd });
const storyText = (cwd: string) => readFileSync(join(cwd, 'story.json'), 'utf8');
const textsIn = (cwd: string) => parseStory(storyText(cwd)).documents.map(({ text }) => text);

test('tells each day once, and then the story so far', async () => {
  const cwd = folderOf();
  expect((await follow(cwd, day(1))).stdout).toContain('ran aground');
  expect((await follow(cwd, day(1), day(2), '--format', 'html')).stdout).toContain('Three → Twelve');
  expect(await follow(cwd, day(2))).toMatchObject({ stdout: 'Nothing new.\n', status: 0 });
  expect((await follow(cwd, day(2), '--exit-code')).status).toBe(3);
  expect((await follow(cwd)).stdout.match(/^── .* UTC ──$/gm)).toHaveLength(2);
  expect((await follow(cwd, '--format', 'markdown')).stdout.match(/^## /gm)).toHaveLength(2);

  expect(await json(['follow', 'story.json', '--forget-before', '2026-03-10'], { cwd })).toHaveLength(1);
  expect(textsIn(cwd)).toHaveLength(3);
});

test('knows a renamed file, reads an edited one, and never reads the story', async () => {
  const cwd = folderOf({ 'a.txt': bridge });
  await follow(cwd, '.');
  renameSync(join(cwd, 'a.txt'), join(cwd, 'b.txt'));
  expect(await follow(cwd, '.', 'story.json')).toMatchObject({ stdout: 'Nothing new.\n', stderr: '' });
  writeFileSync(join(cwd, 'b.txt'), `${bridge} ${school}`);
  expect((await follow(cwd, '.', '--bare')).stdout).toBe(`${school}\n`);
});

test('an empty folder holds nothing new, but one of unreadable files is an error', async () => {
  const cwd = folderOf();
  expect(await follow(cwd, '.')).toMatchObject({ stdout: 'Nothing new.\n', status: 0 });
  writeFileSync(join(cwd, 'scan.png'), Buffer.of(137, 0));
  expect(await follow(cwd, '.', '--exit-code')).toMatchObject({ stdout: '', status: 1 });
});

test('--dry-run remembers nothing, and --remember summary only what was shown', async () => {
  const cwd = folderOf({ 'a.txt': `${bridge} ${school}` });
  await follow(cwd, 'a.txt', '--dry-run');
  expect(readdirSync(cwd)).toEqual(['a.txt']);
  const next = async () => (await follow(cwd, 'a.txt', '--remember', 'summary', '-s', '1', '--bare')).stdout;
  expect([await next(), await next(), await next()].sort()).toEqual(['', `${school}\n`, `${bridge}\n`]);
});

test.each([
  '{"name": "other"}',
  '{"format": "infodist-story", "vers',
  '{"format": "infodist-story", "version": 9}',
])('refuses %s by name, and leaves it', async (text) => {
  const cwd = folderOf({ 'story.json': text });
  expect(await follow(cwd, day(1))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('story.json: '),
  });
  expect(storyText(cwd)).toBe(text);
});

test('a summary that could not be written out is not remembered', async () => {
  const cwd = folderOf();
  const { child, ended } = start(['follow', 'story.json', day(1)], { cwd });
  child.stdout.destroy();
  await ended;
  expect(readdirSync(cwd)).toEqual([]);
});

test('a run killed in mid-write leaves the story whole, and its lock lapses', async () => {
  const cwd = folderOf({ 'a.txt': bridge });
  await follow(cwd, '.');
  writeFileSync(join(cwd, 'b.txt'), school);
  const node = ['--require', join(import.meta.dirname, 'die-in-mid-write.cjs')];
  expect((await start(['follow', 'story.json', '.'], { cwd, node }).ended).signal).toBe('SIGKILL');
  expect(textsIn(cwd)).toEqual([bridge]);
  expect(existsSync(join(cwd, 'story.json.lock'))).toBe(true);

  expect(await follow(cwd, '.', '--bare')).toMatchObject({ stdout: `${school}\n`, stderr: '' });
  expect(textsIn(cwd)).toEqual([bridge, school]);
});

test('runs at once lose nothing, and tell nothing twice', async () => {
  const cwd = folderOf({ 'a.txt': bridge, 'b.txt': school });
  const runs = await Promise.all(
    ['a.txt', 'b.txt', 'a.txt', 'b.txt'].map((path) => follow(cwd, path, '--bare')),
  );
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  expect(runs.map(({ stdout }) => stdout.trim()).sort()).toEqual(['', '', school, bridge]);
  expect(textsIn(cwd).sort()).toEqual([school, bridge]);
});
