import { analyze } from '@infodist/core';
import { readCorpus } from '../src/index.js';

/** The clusters of the corpora named on the command line, analyzed. */
export const trainingSets = await Promise.all(
  process.argv.slice(2).map(async (path) => {
    const { name, clusters } = await readCorpus(path);
    const analyzed = clusters.map(async (cluster) => ({ ...cluster, analysis: await analyze(cluster) }));
    return { name, clusters: await Promise.all(analyzed) };
  }),
);

if (trainingSets.length === 0) {
  console.error('name the corpora: cluster files or NIST folders');
  process.exit(2);
}
