import { analyze, buildBackground, distances, methods, phrases, summarize } from '@infodist/core';
import textrank from 'ts-textrank';
import type { Cluster, Suite } from './suite.js';
import { timeEach } from './time-each.js';

const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } =
  textrank;

/** The peer takes one text and no known documents, and counts sentences. */
function summarizeByPeer({ documents, words = 100 }: Cluster): string[] {
  const parts = [new SorensenDiceSimilarity(), new DefaultTextParser()] as const;
  const config = new AbsoluteSummarizerConfig(Math.ceil(words / 25), ...parts, 0.85, Summarizer.SORT_SCORE);
  const text = documents.map((document) => document.text).join('\n\n');
  return new Summarizer(config, new NullLogger()).summarize(text, 'en');
}

/** From raw text to the result, a cluster at a time, in one thread. */
export const library: Suite = async function* ({ clusters }) {
  const peer = { name: 'ts-textrank', ms: (await timeEach(clusters, summarizeByPeer)).ms };
  for (const method of methods) {
    const { ms, results } = await timeEach(clusters, ({ documents, known, words = 100 }) =>
      summarize({ documents, known, method, budget: { words } }),
    );
    const proven = results.filter(({ search }) => search?.optimal).length;
    yield { work: `\`${method}\``, ms, peer, note: proven ? `${proven} of ${results.length} proven` : '' };
  }
  const functions: Record<string, (cluster: Cluster) => unknown> = {
    phrases: async (cluster) => phrases(await analyze(cluster)),
    distances: async (cluster) => distances(await analyze(cluster)),
    buildBackground,
  };
  for (const [name, work] of Object.entries(functions)) {
    yield { work: `\`${name}()\``, ms: (await timeEach(clusters, work)).ms, peer };
  }
};
