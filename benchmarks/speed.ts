// Times infodist beside its peers: npm run benchmark -- [CLUSTERS.jsonl] [--only SUITE,...] [--seed N]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { batch } from './speed/batch.js';
import { commands } from './speed/commands.js';
import { Inventor } from './speed/inventor.js';
import { library } from './speed/library.js';
import { rouge } from './speed/rouge.js';
import { scale } from './speed/scale.js';
import { selection } from './speed/selection.js';
import type { Cluster, Row, Suite } from './speed/suite.js';
import { web } from './speed/web.js';

const suites: Record<string, Suite> = { library, selection, rouge, commands, scale, batch, web };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: Object.keys(suites).join() },
    seed: { type: 'string', default: '1' },
  },
});
const names = values.only.split(',');
if (!names.every((name) => name in suites) || !/^\d+$/.test(values.seed) || positionals.length > 1) {
  console.error(`usage: npm run benchmark -- [CLUSTERS.jsonl] [--only ${Object.keys(suites)}] [--seed N]`);
  process.exit(2);
}

const inventor = new Inventor(Number(values.seed));
const clusters: Cluster[] = positionals[0]
  ? readFileSync(resolve(process.env.INIT_CWD ?? '', positionals[0]), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  : Array.from({ length: 40 }, () => inventor.cluster());

const rounded = (value: number) => (value < 100 ? value.toPrecision(2) : value.toFixed(0));
const time = (ms: number) => (ms < 1000 ? `${+rounded(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);
const ratio = (value: number) => (value < 0.4 ? `1/${+rounded(1 / value)}` : `${+value.toPrecision(3)}`);
const print = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

function printRow({ work, ms, megabytes, peer, note = '' }: Row): void {
  const beside = peer ? [`${peer.name}, ${time(peer.ms)}`, ratio(ms / peer.ms)] : ['', ''];
  print(work, time(ms), ...beside, megabytes ? `${megabytes.toFixed(0)} MB` : '', note);
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
const folder = mkdtempSync(join(tmpdir(), 'infodist-benchmark-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
for (const name of names) {
  console.log(`\n## ${name}\n`);
  print('work', 'time', 'beside', 'ratio', 'peak memory', 'note');
  print(...Array(6).fill('---'));
  for await (const row of suites[name]!({ clusters, inventor, folder })) printRow(row);
}
