import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { methods } from '@infodist/core';
import { expect, test } from 'vitest';
import { bridge, day, folderOf, json, root, run, school, start } from './run.js';

const update = ['summarize', day(2), '--known', day(1)];

test('shows what is new, what changed, and where each sentence came from', async () => {
  const { stdout, stderr, status } = await run([...update, '--explain']);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  expect(stdout).toMatch(/^Twelve passengers were injured.* \[\d\]\n {4}↳ \d independent source/m);
  expect(stdout).toMatch(/Three → Twelve\n {4}was {2}Three passengers.*\n {4}now {2}Twelve passengers/);
  expect(stdout).toMatch(/\[1\] .* · 2026-03-10 · .*day-2/);
  expect(stdout).toMatch(/\d+ of \d+ words are new; \d+ of those did not fit/);
  expect(stdout).not.toContain('\x1b');
});

test('says that nothing is new, even of the very same files', async () => {
  expect(await run(['summarize', day(1), '--known', day(1)])).toMatchObject({
    stdout: 'Nothing new.\n',
    status: 0,
  });
});

test('--with-text gives the text that offsets point into', async () => {
  const { sentences, changes, sources } = await json([...update, '--with-text']);
  for (const { text, document, start, end } of [...sentences, changes[0].before]) {
    expect(sources.find(({ id }) => id === document).text.slice(start, end)).toBe(text);
  }
});

test('each link in the HTML report leads to its own sentence', async () => {
  const { stdout } = await run([...update, '--format', 'html']);
  const links = [...stdout.matchAll(/href="#([^"]+)">(.*?)&nbsp;/g)];
  expect(links.length).toBeGreaterThan(4);
  for (const [, id, text] of links) {
    expect(stdout).toContain(`<mark id="${id}">${text!.replace(/<\/?(?:ins|del)>/g, '')}</mark>`);
  }
});

test.each(methods)('--method %s keeps to its budget', async (method) => {
  const { stdout } = await run(['summarize', day(1), '--method', method, '--sentences', '2']);
  const sentences = stdout.split('\n\n')[0]!.split(method === 'phrases' ? '\n...\n' : '\n');
  expect(sentences).toHaveLength(2);
});

test('every budget is a ceiling', async () => {
  const within = async (...budget: string[]) => (await json(['summarize', day(1), ...budget])).text;
  expect((await within('--words', '20')).split(/\s/).length).toBeLessThanOrEqual(20);
  expect((await within('--chars', '90')).length).toBeLessThanOrEqual(90);
  expect((await within('--ratio', '0.1')).length).toBeLessThan((await within('--ratio', '0.5')).length);
});

test("a method's own options reach it", async () => {
  const drawn = (seed: string) => json(['summarize', day(1), '-m', 'random', '--seed', seed]);
  expect(await drawn('1')).not.toEqual(await drawn('2'));
  const cwd = folderOf({ 'a.txt': `${bridge} ${school}`, 'w.json': '{"school": 5}' });
  const weighed = [
    'summarize',
    'a.txt',
    '-m',
    'coding',
    '--candidates',
    'all',
    '--weights',
    'w.json',
    '-s',
    '1',
  ];
  expect((await json(weighed, { cwd })).text).toBe(school);
});

test.each([
  [[], bridge, bridge],
  [['--from', 'csv', '--text-field', 'b'], `a,b\n${school},${bridge}`, bridge],
  [
    ['--encoding', 'latin1'],
    Buffer.from('The café closed on Friday.', 'latin1'),
    'The café closed on Friday.',
  ],
  [['--language', 'de'], 'Die Brücke wurde am Freitag gesperrt.', 'Die Brücke wurde am Freitag gesperrt.'],
])('reads standard input with %j', async (flags, input, sentence) => {
  expect((await run(['summarize', '--bare', ...flags], { input })).stdout).toBe(`${sentence}\n`);
});

test('in a folder, passes over hidden files, lists unreadable ones, and ends link loops', async () => {
  const cwd = folderOf({ 'in/a.txt': bridge, 'in/.hidden': school, 'in/photo.png': Buffer.of(137, 0, 1) });
  symlinkSync('.', join(cwd, 'in/loop'));
  symlinkSync('gone', join(cwd, 'in/dangling'));
  const { stdout, stderr, status } = await run(['summarize', 'in', 'in/a.txt', '--bare'], { cwd });
  expect({ stdout, status }).toEqual({ stdout: `${bridge}\n`, status: 0 });
  expect(stderr).toMatch(
    /^infodist: skipped in.dangling: no such file.*\ninfodist: skipped in.photo.png: is binary.*\n$/,
  );
});

test.each(['text', 'markdown', 'json', 'html'])('a document stays text in %s', async (format) => {
  const hostile = '<img src=x> [a](javascript:go()) \x1b]0;title\x07 \u009b2J \u202e';
  const document = {
    id: hostile,
    title: hostile,
    url: 'javascript:go()',
    text: `The bridge ${hostile} closed on Friday.`,
  };
  const cwd = folderOf({ 'a.json': JSON.stringify([document]), '\x1b[2J.bin': Buffer.of(0) });
  const { stdout, stderr } = await run(['summarize', '.', '--format', format], { cwd });
  expect(stdout).toContain('closed on Friday');
  expect(stderr).toContain('skipped');
  expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  if (format === 'html') expect(stdout).not.toMatch(/<img|href="javascript/);
  if (format === 'markdown') expect(stdout).not.toMatch(/(?<!\\)[<[]/);
});

test.each(['text', 'markdown', 'html'])('many changes do not swamp the summary in %s', async (format) => {
  const reports = (more: number) =>
    JSON.stringify(
      [...'bcdfghjklmnprstv'].map(
        (letter, index) =>
          `The flood in Ar${letter}en destroyed ${more + index} houses near Ol${letter}a bridge.`,
      ),
    );
  const cwd = folderOf({ 'old.json': reports(10), 'new.json': reports(100) });
  const command = ['summarize', 'new.json', '--known', 'old.json', '--sentences', '2'];
  const { changes } = await json(command, { cwd });
  const { stdout } = await run([...command, '--format', format], { cwd });
  expect(stdout.match(/→/g)).toHaveLength(10);
  expect(stdout).toContain(`And ${changes.length - 10} more`);
});

test('ends quietly on a closed pipe', async () => {
  const { child, ended } = start(['summarize', day(1)]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ stderr: '', status: 0 });
});

test("the README's first command prints what the README shows", async () => {
  const readme = readFileSync(join(root, 'README.md'), 'utf8');
  const [, args, shown] = /npm start -- (.*)\n```\s+```text\n([^`]*)```/.exec(readme)!;
  expect((await run(args.split(' '))).stdout).toBe(shown);
});
