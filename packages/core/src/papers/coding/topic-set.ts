import type { Entity } from '@infodist/elements/entities';
import type { Analysis, Sentence, Source } from '../../analyze.js';
import { mentionsOf } from './code-book.js';

/**
 * Makes a test of whether a sentence names one of the top tenth of the entities of `sentences`, by
 * document frequency (Long et al., 2009, section V-B). Ties go by mentions, then by first appearance.
 */
export function topicTest(
  analysis: Analysis,
  sentences: readonly Sentence[],
): (sentence: Sentence) => boolean {
  const mentions = mentionsOf(analysis);
  const tallies = new Map<Entity, { documents: number; mentions: number; last?: Source }>();
  for (const { index, source } of sentences) {
    for (const { entity } of mentions[index]!) {
      const tally = tallies.get(entity) ?? { documents: 0, mentions: 0 };
      if (tally.last !== source) tally.documents++;
      tally.mentions++;
      tally.last = source;
      tallies.set(entity, tally);
    }
  }
  const ranked = [...tallies].sort(([, a], [, b]) => b.documents - a.documents || b.mentions - a.mentions);
  const topic = new Set(ranked.slice(0, Math.ceil(ranked.length / 10)).map(([entity]) => entity));
  return ({ index }) => mentions[index]!.some(({ entity }) => topic.has(entity));
}
