import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { methods } from '@infodist/core';
import { cli, measureCli, runNode } from './processes.js';
import type { Suite } from './suite.js';
import { writeLines } from './write-lines.js';

const runs = 9;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Each command from a cold start, on ten articles in text files. */
export const commands: Suite = async function* ({ clusters, folder }) {
  const cluster = clusters.at(-1)!;
  const articles = join(folder, 'articles');
  mkdirSync(articles);
  const files = cluster.documents.slice(0, 10).map(({ text }, index) => {
    writeFileSync(join(articles, `${index}.txt`), text);
    return join(articles, `${index}.txt`);
  });
  const lines = writeLines(folder, 'cluster', [cluster]);
  const known = files.slice(0, files.length / 2).flatMap((file) => ['--known', file]);

  const works: Record<string, string[]> = {
    '--help': [],
    summarize: [articles],
    'summarize --known': [...known.slice(1), ...files.slice(files.length / 2)],
    ...Object.fromEntries(methods.slice(1).map((method) => [`summarize --method ${method}`, [articles]])),
    'follow --dry-run': [join(folder, 'story.json'), articles],
    batch: [lines],
    phrases: [articles],
    distance: [articles],
    background: [articles],
    rouge: [files[0]!, articles],
    ...(cluster.references && { evaluate: [lines] }),
  };
  for (const [work, paths] of Object.entries(works)) {
    const args = [...work.split(' '), ...paths];
    const times = Array.from(
      { length: runs },
      () => [runNode(cli, ...args).ms, runNode('-e', '0').ms] as const,
    );
    const peer = { name: '`node -e 0`', ms: median(times.map(([, bare]) => bare)) };
    yield { ...measureCli(...args), work: `\`${work}\``, ms: median(times.map(([ours]) => ours)), peer };
  }
};
