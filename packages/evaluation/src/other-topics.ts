import { type Background, buildBackground } from '@infodist/core';
import { splitId } from './corpus/split-id.js';
import type { Cluster } from './corpus/types.js';
import { groupBy } from './group-by.js';

/**
 * The tokens of `added` less those of `removed`. Documents are left uncounted: `phrases` has no use for
 * them, and they would put its φ filter's bits on a smaller scale than φ was tuned for.
 */
function combine(added: readonly Background[], removed: readonly Background[] = []): Background {
  const words = new Map<string, { tokens: number; documents: 0 }>();
  let total = 0;
  const count = (sign: number) => (part: Background) => {
    total += sign * part.tokens;
    for (const [word, counts] of part.words) {
      const tokens = (words.get(word)?.tokens ?? 0) + sign * counts.tokens;
      if (tokens === 0) words.delete(word);
      else words.set(word, { tokens, documents: 0 });
    }
  };
  added.forEach(count(1));
  removed.forEach(count(-1));
  return { language: added[0]!.language, tokens: total, documents: 0, words };
}

/**
 * Baldwin and Ross want a background of similar text that leaves out the documents themselves: here, the
 * other topics in a cluster's language, if there are any. The corpus is counted once, and a topic taken away.
 */
export async function otherTopics(
  clusters: readonly Cluster[],
): Promise<(cluster: Cluster) => Background | undefined> {
  const counted = new Map<Cluster, Background>();
  for (const cluster of clusters) {
    // A cluster that cannot be read fails again in its task, and is reported there.
    const counts = await buildBackground(cluster).catch(() => undefined);
    if (counts) counted.set(cluster, counts);
  }
  const languages = groupBy([...counted.values()], ({ language }) => language);
  const totals = new Map([...languages].map(([language, parts]) => [language, combine(parts)]));
  const topicOf = (cluster: Cluster) => `${counted.get(cluster)!.language} ${splitId(cluster.id).topic}`;
  const topics = groupBy([...counted.keys()], topicOf);

  return (cluster) => {
    if (!counted.has(cluster)) return undefined;
    const own = topics.get(topicOf(cluster))!.map((member) => counted.get(member)!);
    const others = combine([totals.get(own[0]!.language)!], own);
    return others.tokens > 0 ? others : undefined;
  };
}
