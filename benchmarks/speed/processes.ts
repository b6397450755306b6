import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const cli = join(import.meta.dirname, '../../apps/cli/dist/infodist.cjs');

/** Linux alone tells a process's own peak: `maxRSS` starts from that of its parent. */
const reportMemory = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync, writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  const status = '/proc/self/status';
  if (isMainThread && existsSync(status))
    process.on('exit', () => writeSync(3, /VmHWM:(.*)kB/.exec(readFileSync(status, 'utf8'))[1]));
`)}`;

/** Runs Node once, with its output thrown away. If it fails, its message is the note. */
export function runNode(...args: string[]) {
  const start = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, args, {
    // Loading extra certificates triples the time of `node -e 0`, which would flatter every ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const note = status === 0 ? '' : `${stderr}`.trim() || 'crashed';
  return { ms: performance.now() - start, megabytes: Number(`${output[3]}`) / 1024, note };
}

/** Runs the CLI once, for its peak memory too. That adds a few milliseconds. */
export const measureCli = (...args: string[]) => runNode('--import', reportMemory, cli, ...args);
