import { once } from 'node:events';
import { expect, test } from 'vitest';
import { bridge, folderOf, run, school, start } from './run.js';

const line = (id: string, fields = {}) =>
  `${JSON.stringify({ id, documents: [{ id: 'a', text: `${bridge} ${school}` }], ...fields })}\n`;
const parse = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((each) => JSON.parse(each));

test('a bad line fails alone', async () => {
  const lines = [
    line('a'),
    '{"id"\n',
    '\n',
    'null\n',
    line('b', { documents: 5 }),
    line('café'),
    line('c').trim(),
  ];
  const { stdout, stderr, status } = await run(['batch', '-'], {
    input: Buffer.from(lines.join(''), 'latin1'),
  });
  expect(parse(stdout).map(({ id, status, error }) => [id, status ?? error])).toEqual([
    ['a', 'ok'],
    [null, expect.stringContaining('line 2: is not valid JSON')],
    [null, expect.stringContaining('line 4: must be an object')],
    ['b', expect.stringContaining('documents must be an array')],
    [null, expect.stringContaining('line 6: is not valid utf-8')],
    ['c', 'ok'],
  ]);
  expect({ stderr, status }).toEqual({ stderr: expect.stringContaining('4 of 6 lines failed'), status: 1 });
});

test("a flag overrides a line's field, and a method without a query passes over the line's", async () => {
  const input = line('a', { words: 13, query: 'school' });
  const text = async (...flags: string[]) =>
    parse((await run(['batch', '-', ...flags], { input })).stdout)[0].text;
  expect(await text()).toBe(school);
  expect(await text('--query', 'bridge')).toBe(bridge);
  expect(await text('--sentences', '2', '--method', 'lead')).toBe(`${bridge}\n${school}`);
});

test.each(['utf8', 'utf16le'] as const)('reads %s as Windows saves it', async (encoding) => {
  const input = Buffer.from(`\ufeff${line('Ċ')}${line('b')}`.replaceAll('\n', '\r\n'), encoding);
  expect(parse((await run(['batch', '-'], { input })).stdout)).toMatchObject([
    { id: 'Ċ', status: 'ok' },
    { id: 'b', status: 'ok' },
  ]);
});

test('threads give the same bytes, in the same order', async () => {
  // The padding makes the file large enough for threads to start at once.
  const lines = Array.from({ length: 120 }, (_, index) =>
    line(`${index}`, { words: 5 + (index % 25), padding: ' '.repeat(1e4) }),
  );
  const cwd = folderOf({ 'in.jsonl': lines.join('') });
  const alone = await run(['batch', 'in.jsonl', '--jobs', '1'], { cwd });
  expect(parse(alone.stdout).map(({ id }) => Number(id))).toEqual([...lines.keys()]);
  expect(await run(['batch', 'in.jsonl', '--jobs', '2'], { cwd })).toEqual(alone);
});

test('answers each line as it arrives', async () => {
  const { child, ended } = start(['batch', '-']);
  for (const id of ['a', 'b', 'c']) {
    child.stdin.write(line(id));
    expect(JSON.parse((await once(child.stdout, 'data'))[0]).id).toBe(id);
  }
  child.stdin.end();
  expect((await ended).status).toBe(0);
});
