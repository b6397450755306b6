import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { methods } from '@infodist/core';
import { median } from './median.js';
import { cli, measureCli, runNode } from './processes.js';
import type { Cluster, Suite } from './suite.js';
import { writeLines } from './write-lines.js';

/** Saves a cluster's first ten articles as text files, and gives the paths that each command takes. */
function worksOn(cluster: Cluster, folder: string): Record<string, string[]> {
  const articles = join(folder, 'articles');
  mkdirSync(articles, { recursive: true });
  const files = cluster.documents.slice(0, 10).map(({ text }, index) => {
    writeFileSync(join(articles, `${index}.txt`), text);
    return join(articles, `${index}.txt`);
  });
  const lines = writeLines(folder, 'cluster', [cluster]);
  const known = files.slice(0, files.length / 2).flatMap((file) => ['--known', file]);
  return {
    '--help': [],
    summarize: [articles],
    'summarize --known': [...known.slice(1), ...files.slice(files.length / 2)],
    ...Object.fromEntries(methods.slice(1).map((method) => [`summarize --method ${method}`, [articles]])),
    follow: [join(folder, 'story.json'), articles],
    batch: [lines],
    phrases: [articles],
    distance: [articles],
    background: [articles],
    rouge: [files[0]!, articles],
    ...(cluster.references && { evaluate: [lines] }),
  };
}

/** Each command from a cold start: the median over eleven clusters. */
export const commands: Suite = async function* ({ clusters, folder }) {
  const inputs = clusters.slice(-11).map((cluster, index) => worksOn(cluster, join(folder, `${index}`)));
  for (const work of Object.keys(inputs[0]!)) {
    const [first, ...runs] = inputs.map((paths) => [...work.split(' '), ...paths[work]!]);
    const { ms, megabytes, note } = measureCli(...first!);
    const times = runs.map((args) => [runNode(cli, ...args).ms, runNode('-e', '0').ms] as const);
    const peer = {
      name: '`node -e 0`',
      ms: median([runNode('-e', '0').ms, ...times.map(([, bare]) => bare)]),
    };
    yield { work: `\`${work}\``, ms: median([ms, ...times.map(([ours]) => ours)]), peer, megabytes, note };
  }
};
