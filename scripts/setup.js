// Installs and builds, unless that was done since the last change to the source.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const stamp = join(root, 'node_modules', '.built');
const notSource = new Set(['node_modules', 'dist', 'generated', 'test', 'docs']);

/** @type {(folder: string, time: number) => boolean} */
const changedSince = (folder, time) =>
  readdirSync(folder, { withFileTypes: true }).some((entry) => {
    if (notSource.has(entry.name) || entry.name.startsWith('.')) return false;
    const path = join(folder, entry.name);
    return entry.isDirectory() ? changedSince(path, time) : statSync(path).mtimeMs > time;
  });

/** @type {(path: string) => number} */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(command: string) => void} */
function pnpm(command) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const { status } = spawnSync(`npx -y ${packageManager} ${command}`, {
    cwd: root,
    shell: true,
    // Standard input and output belong to the command that runs next.
    stdio: ['ignore', 2, 2],
    env: { ...process.env, npm_config_loglevel: 'warn', TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (status !== 0) process.exit(status ?? 1);
}

const built = modified(stamp);
const stale =
  modified(join(root, 'pnpm-lock.yaml')) > built ||
  !modified(join(root, 'apps', 'cli', 'dist')) ||
  ['packages', 'apps', 'examples'].some((folder) => changedSince(join(root, folder), built));

if (stale) {
  pnpm('install --frozen-lockfile');
  pnpm('exec turbo run build --output-logs=errors-only');
  writeFileSync(stamp, '');
}
