import { expect, test } from 'vitest';
import { version } from '../package.json';
import { bridge, day, folderOf, run } from './run.js';

test('prints help with examples, and its version', async () => {
  expect(await run(['--help'])).toMatchObject({ stdout: expect.stringContaining('Examples:'), status: 0 });
  expect((await run(['help', 'follow'])).stdout).toMatch(/--dry-run.*Examples:/s);
  expect((await run(['--version'])).stdout).toBe(`${version}\n`);
  expect(await run([])).toMatchObject({ stderr: expect.stringContaining('Usage:'), status: 2 });
});

test.each([
  ['level', ['summarize', '-m', 'coding']],
  ['level', ['distance']],
  ['words', ['summarize']],
])('the default of --%s in the help of %j is the true one', async (name, command) => {
  const help = (await run([command[0]!, '--help'])).stdout;
  const stated = new RegExp(`--${name} <.*?default:\\s+(\\w+)`, 's').exec(help)![1]!;
  const plain = [...command, day(2), '--known', day(1), '--format', 'json'];
  expect(await run([...plain, `--${name}`, stated])).toEqual({ ...(await run(plain)), status: 0 });
});

test.each([
  ['sumarize', 2, 'Did you mean summarize?'],
  ['summarize a.txt --wrods 5', 2, 'Did you mean --words?'],
  ['summarize a.txt --words -5', 2, '--words must be a positive integer; got -5'],
  ['summarize a.txt --words 5 --chars 9', 2, 'cannot be used with'],
  ['summarize a.txt --method best', 2, 'must be one of salience'],
  ['summarize a.txt --method lead --query x', 2, '--query needs --method salience or mmr'],
  ['summarize a.txt --with-text', 2, 'needs --format json'],
  ['summarize a.txt --encoding nope', 2, 'such as windows-1252'],
  ['batch a.txt --language ?', 2, 'such as en'],
  ['rouge a.txt a.txt --metrics x', 2, 'rouge-x'],
  ['help sumarize', 2, "unknown command 'sumarize'"],
  ['follow - a.txt', 2, 'the story must be a file'],
  ['follow story.json --exit-code', 2, 'needs files or folders'],
  ['follow . a.txt', 1, '.: is a folder'],
  ['summarize https://example.test/a', 1, 'URLs are not fetched'],
  ['summarize missing', 1, 'missing: no such file or directory'],
  ['summarize a.txt b.bin', 1, 'b.bin: is binary'],
  ['summarize', 1, 'stdin: holds no text'],
  ['summarize a.txt --words 2', 1, 'the smallest that would do is 11 words'],
  ['summarize a.txt --background a.txt', 1, 'a.txt: '],
  ['batch missing', 1, 'missing: no such file'],
  ['follow missing.json', 1, 'no such story'],
  ['follow missing/story.json a.txt', 1, 'missing/story.json: no such file'],
  ['evaluate missing', 1, 'missing'],
])('%s ends with status %i and one line', async (command, status, message) => {
  const cwd = folderOf({ 'a.txt': bridge, 'b.bin': Buffer.of(0) });
  const result = await run(command.split(' '), { cwd });
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(/^infodist: .*\n$/) });
  expect(result.stderr).toContain(message);
});

test.each([
  [['--model'], '{"words": [], "pairs": []}'],
  [['--method', 'coding', '--weights'], 'null'],
])('a malformed file for %j is bad input, and is named', async (flags, text) => {
  const cwd = folderOf({ 'a.txt': bridge, 'bad.json': text });
  const result = await run(['summarize', 'a.txt', ...flags, 'bad.json'], { cwd });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('bad.json: ') });
});
