import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

const read = (path: string) => readFileSync(path, 'utf8');
const manifestOf = (folder: string) => JSON.parse(read(join(folder, 'package.json')));
const packageFolder = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+|^.*\/packages\/[^/]+(?=\/dist\/)/;

function noticeOf(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(join(folder, file)).trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The terms of the bundled modules, and of what the web app holds. */
export function noticesOf(modules: string[]): string {
  const bundled = modules.flatMap((path) => path.replaceAll('\\', '/').match(packageFolder) ?? []);
  const web = Object.keys(manifestOf('../web').dependencies).map((name) => join('../web/node_modules', name));
  const folders = new Set([...bundled, ...web].map((folder) => realpathSync(folder)));
  // Our own packages have a NOTICE where they embed others' data.
  const notices = [...folders]
    .filter((folder) => folder.includes('node_modules') || existsSync(join(folder, 'NOTICE')))
    .map(noticeOf);
  const heading =
    "infodist bundles the following code and data. unpdf holds Mozilla's PDF.js, under Apache-2.0.";
  return `${[heading, ...new Set(notices.sort())].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
