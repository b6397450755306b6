import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bridge, day, folderOf, json, run, school, start } from './run.js';

test('phrases lists phrases with their bits, against a model that background made', async () => {
  const { stdout } = await run(['phrases', day(1), '--top', '3']);
  expect(stdout).toMatch(/^ *bits +count +phrase\n(?: *\d+\.\d +\d+ .*\n){3}$/);
  expect(stdout).toContain('Gannet Reef');

  const model = join(folderOf(), 'model.json');
  writeFileSync(model, (await run(['background', day(1)])).stdout);
  const fresh = JSON.stringify(await json(['phrases', day(2), '--background', model]));
  expect(fresh).toContain('radar');
  expect(fresh).not.toContain('Gannet');
});

test.each(['coding', 'compression'])(
  'distance by %s finds the document that holds the others',
  async (estimator) => {
    const cwd = folderOf({ a: bridge, b: school, both: `${bridge} ${school}` });
    const command = ['distance', '.', '--estimator', estimator];
    const { matrix, ids } = await json(command, { cwd });
    expect(ids).toEqual(['a', 'b', 'both']);
    expect(matrix[0][1]).toBe(matrix[1][0]);
    expect((await run(command, { cwd })).stdout).toMatch(/Most comprehensive +both\n.*≤ E_m ≤/);
  },
);

test('rouge prints scores with their settings', async () => {
  const cwd = folderOf({ 'reference.txt': 'the bridge closed today' });
  const command = ['rouge', '-', 'reference.txt', '--metrics', '1,rouge-2', '--stem'];
  const { stdout } = await run(command, { cwd, input: 'the bridges' });
  expect(stdout).toMatch(/rouge-1 +0.50000 +1.00000 +0.66667\nrouge-2 +0.33333 .*stem=true/s);
  expect((await json(command, { cwd })).scores['rouge-1'].f).toBe(0);
});

const corpus = (count: number) =>
  Array.from({ length: count }, (_, index) => {
    const documents = [{ id: 'a', text: `${bridge} ${school}` }];
    return JSON.stringify({ id: `topic${index}`, words: 13, documents, references: [bridge, bridge] });
  }).join('\n');

test('evaluate prints a table, writes JSON and charts, and is the same on threads', async () => {
  const cwd = folderOf({ 'corpus.jsonl': corpus(8) });
  const command = ['evaluate', 'corpus.jsonl', '--method', 'lead,salience'];
  expect((await run([...command, '--out', 'out', '--jobs', '2'], { cwd })).stdout).toMatch(/lead +100\.00/);
  expect(readFileSync(join(cwd, 'out/methods.svg'), 'utf8')).toContain('<svg');
  const written = JSON.parse(readFileSync(join(cwd, 'out/evaluation.json'), 'utf8'));
  expect(await json([...command, '--jobs', '1'], { cwd })).toEqual(written);
});

test("evaluate reruns the papers' experiments", async () => {
  const cwd = folderOf({ 'corpus.jsonl': corpus(2) });
  const { experiments } = await json(['evaluate', 'corpus.jsonl', '--experiments', '--out', '.'], { cwd });
  expect(readFileSync(join(cwd, `${experiments[0].id}.svg`), 'utf8')).toContain('<svg');
});

test('web serves the app on 127.0.0.1, and nothing beside it', async () => {
  const { child } = start(['web', '--port', '0']);
  const [url, port] = (await once(child.stdout, 'data'))[0].match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(await (await fetch(url)).text()).toMatch(/<!doctype html>/i);
  expect((await fetch(`${url}..%2finfodist.cjs`)).status).toBe(404);
  expect(await run(['web', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
});
