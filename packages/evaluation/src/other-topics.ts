import { type Background, buildBackground } from '@infodist/core';
import { splitId } from './corpus/split-id.js';
import type { Cluster } from './corpus/types.js';
import { groupBy } from './group-by.js';

/** `base`, with the counts of `parts` added or taken away. */
function combine(base: Background, sign: 1 | -1, parts: readonly Background[]): Background {
  const sum = { ...base, words: new Map(base.words) };
  for (const part of parts) {
    sum.tokens += sign * part.tokens;
    sum.documents += sign * part.documents;
    for (const [word, counts] of part.words) {
      const old = sum.words.get(word);
      const tokens = (old?.tokens ?? 0) + sign * counts.tokens;
      if (tokens === 0) sum.words.delete(word);
      else sum.words.set(word, { tokens, documents: (old?.documents ?? 0) + sign * counts.documents });
    }
  }
  return sum;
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
  const totals = new Map<string, Background>();
  for (const [language, [first, ...rest]] of groupBy([...counted.values()], ({ language }) => language)) {
    totals.set(language, combine(first!, 1, rest));
  }
  const topicOf = (cluster: Cluster) => `${counted.get(cluster)!.language} ${splitId(cluster.id).topic}`;
  const topics = groupBy([...counted.keys()], topicOf);

  return (cluster) => {
    if (!counted.has(cluster)) return undefined;
    const own = topics.get(topicOf(cluster))!.map((member) => counted.get(member)!);
    const others = combine(totals.get(own[0]!.language)!, -1, own);
    return others.tokens > 0 ? others : undefined;
  };
}
