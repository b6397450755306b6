import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { cli, npmInstall, output, root, tarballOf } from './workspace.js';

const scratch = inject('scratch');

/** A repository of the files as they are now, committed or not. */
async function gitUrl(): Promise<string> {
  const repository = join(scratch, 'repository');
  const files = await output(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((each) => each && existsSync(join(root, each)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const git = (...args: string[]) =>
    output(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

const routes = {
  tarball: async () => [tarballOf(scratch, cli)],
  git: async () => ['--install-links', await gitUrl()],
};

describe.each(Object.entries(routes))('the CLI installed from its %s', (route, source) => {
  const folder = join(scratch, route);
  const bin = join(folder, 'bin/infodist');
  const infodist = (...args: string[]) => output(folder, bin, ...args);

  beforeAll(async () => {
    mkdirSync(folder);
    await npmInstall(folder, '--global', '--prefix', folder, ...(await source()));
    cpSync(join(root, 'examples/ferry'), join(folder, 'ferry'), { recursive: true });
  });

  test('tells what changed, and follows a story', async () => {
    expect(await infodist('summarize', 'ferry/day-2', '--known', 'ferry/day-1')).toContain('Three → Twelve');
    await infodist('follow', 'story.json', 'ferry/day-1');
    expect(await infodist('follow', 'story.json', 'ferry/day-1')).toBe('Nothing new.\n');
  });

  test('runs every method, on threads', async () => {
    const help = await infodist('summarize', '--help');
    const methods = help.match(/--method <name>([^(]+)/)![1]!.match(/\w+/g)!;
    const documents = [{ id: 'a', text: await infodist('summarize', 'ferry', '--bare') }];
    // The padding makes the file large enough for threads to start at once.
    const lines = methods.map((method) =>
      JSON.stringify({ id: method, method, documents, padding: ' '.repeat(2e5) }),
    );
    writeFileSync(join(folder, 'clusters.jsonl'), lines.join('\n'));
    expect((await infodist('batch', 'clusters.jsonl', '--jobs', '2')).match(/"status":"ok"/g)).toHaveLength(
      methods.length,
    );
  });

  test('reads every format', async () => {
    const fixtures = join(root, 'packages/readers/test/fixtures');
    const files = readdirSync(fixtures).filter((name) => /^article\.(?!fodt)/.test(name));
    const { ids } = JSON.parse(
      await infodist('distance', ...files.map((name) => join(fixtures, name)), '--format', 'json'),
    );
    expect(ids).toHaveLength(files.length);
  });

  test('serves the web app with its scripts', async () => {
    const server = spawn(bin, ['web', '--port', '0'], { cwd: folder });
    onTestFinished(() => void server.kill());
    const url = String((await once(server.stdout, 'data'))[0]).match(/http:\S+/)![0];
    const script = (await (await fetch(url)).text()).match(/<script[^>]* src="([^"]+)"/)![1]!;
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
  });
});
