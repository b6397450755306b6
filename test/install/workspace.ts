import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const root = join(import.meta.dirname, '../..');

export const manifestOf = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const libraries = readdirSync(join(root, 'packages')).map((name) => join(root, 'packages', name));
export const cli = join(root, 'apps/cli');

/** Where `pack.ts` leaves a package's tarball. */
export const tarballOf = (scratch: string, folder: string) =>
  join(scratch, `${manifestOf(folder).name.replace(/\W/g, '')}.tgz`);

/** What a command prints. If it fails, the error holds all that it printed. */
export async function output(cwd: string, command: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, npm_config_loglevel: 'error', NODE_PATH: '', FORCE_COLOR: undefined };
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
  return stdout;
}

export const npmInstall = (cwd: string, ...args: string[]) =>
  output(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);
