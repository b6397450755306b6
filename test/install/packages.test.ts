import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { cli, libraries, manifestOf, npmInstall, output, root, tarballOf } from './workspace.js';

const scratch = inject('scratch');
const project = join(scratch, 'project');
const entriesOf = (folder: string) => {
  const { name, exports } = manifestOf(folder);
  return Object.keys(exports).map((subpath) => name + subpath.slice(1));
};

function node(file: string, code: string): Promise<string> {
  writeFileSync(join(project, file), code);
  return output(project, process.execPath, file);
}

beforeAll(async () => {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await npmInstall(project, ...libraries.map((folder) => tarballOf(scratch, folder)));
});

test.each([...libraries, cli])('%s passes publint', async (folder) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(scratch, folder))).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

describe.each(libraries.map((folder) => [basename(folder), folder]))('%s', (name, folder) => {
  test.each(entriesOf(folder))('%s has the same exports by import and by require', async (entry) => {
    const list = (module: string) => `console.log(Object.keys(${module}).sort().join())`;
    const imported = await node(`${name}.mjs`, list(`await import('${entry}')`));
    expect(imported).toMatch(/\w/);
    expect(await node(`${name}.cjs`, list(`require('${entry}')`))).toBe(imported);
  });

  test("the README's examples print what it says, by import and by require", async () => {
    const readme = readFileSync(join(project, 'node_modules', manifestOf(folder).name, 'README.md'), 'utf8');
    const examples = [...readme.matchAll(/^```js\n(.*?)^```\n(?:\s*```text\n(.*?)^```)?/gms)];
    expect(examples).not.toHaveLength(0);
    for (const [, code, printed = ''] of examples) {
      expect(await node(`${name}.mjs`, code!)).toBe(printed);
      const required = code!.replace(/^import (\{[^}]*\}) from ('[^']+')/gm, 'const $1 = require($2)');
      expect(await node(`${name}.cjs`, `(async () => {${required}})()`)).toBe(printed);
    }
  });
});

test.each([
  ['mjs', 'import'],
  ['cjs', 'require'],
])('what loads on demand is found from .%s', async (ending, load) => {
  const files = ['pdf', 'docx', 'html', 'md', 'csv', 'rss'].map((format) =>
    join(root, `packages/readers/test/fixtures/article.${format}`),
  );
  const code = `(async () => {
    const { readFileSync } = await ${load}('node:fs');
    const { readDocuments } = await ${load}('@infodist/readers');
    const { methods, summarize } = await ${load}('@infodist/core');
    const read = (name) => readDocuments(readFileSync(name), { name });
    const documents = (await Promise.all(${JSON.stringify(files)}.map(read))).flat();
    for (const method of methods) console.log((await summarize({ documents, method })).status);
    const text = 'Die Brücke wurde am Freitag gesperrt, weil Ingenieure tiefe Risse gefunden hatten.';
    console.log((await summarize({ documents: [{ id: 'a', text }] })).status);
  })()`;
  expect(await node(`on-demand.${ending}`, code)).toMatch(/^(?:ok\n){11,}$/);
});

test('types resolve and check, by import and by require', async () => {
  const imports = libraries
    .flatMap(entriesOf)
    .map((entry, index) => `export * as entry${index} from '${entry}';`);
  const use = `import { summarize } from '@infodist/core';
    // @ts-expect-error: an error here shows that the types are not \`any\`
    summarize({ documents: [], method: 'none' });`;
  const files = ['types.mts', 'types.cts'];
  for (const file of files) writeFileSync(join(project, file), [...imports, use].join('\n'));
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const flags = ['--strict', '--noEmit', '--module', 'node16', '--target', 'es2023'];
  expect(await output(project, process.execPath, tsc, ...flags, ...files)).toBe('');
});
