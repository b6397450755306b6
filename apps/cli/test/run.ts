import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const root = join(import.meta.dirname, '../../..');
export const day = (number: number) => join(root, `examples/ferry/day-${number}`);

/** Starts the built CLI. `node` holds options for Node itself. */
export function start(args: string[], { cwd = root, node = [] as string[] } = {}) {
  const child = spawn(process.execPath, [...node, join(root, 'apps/cli/dist/infodist.cjs'), ...args], {
    cwd,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status, signal]) => ({ ...output, status, signal }));
  return { child, ended };
}

export function run(args: string[], { input = '' as string | Buffer, cwd = root } = {}) {
  const { child, ended } = start(args, { cwd });
  child.stdin.on('error', () => {}).end(input);
  return ended;
}

export const json = async (args: string[], options = {}) =>
  JSON.parse((await run([...args, '--format', 'json'], options)).stdout);

/** A temporary folder with some files in it. */
export function folderOf(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'infodist-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export const bridge = 'The Arden bridge closed on Friday after engineers found deep cracks.';
export const school = 'A new school for four hundred pupils will open in Tarn next spring.';
