import type { Analysis, Sentence } from '../analyze.js';
import { readingOrder } from '../reading-order.js';
import { candidatesOf } from './candidates.js';
import { cuesOf, isLead } from './cues.js';

/** Opens with a sentence that sets the scene, then follows time and source order. Each follows its owner. */
export function arrange(chosen: ReadonlySet<Sentence>, analysis: Analysis, weights: Int32Array): Sentence[] {
  const { owners } = candidatesOf(analysis);
  const cues = cuesOf(analysis);
  const roots: Sentence[] = [];
  const followers = new Map<Sentence, Sentence[]>();
  for (const sentence of readingOrder([...chosen])) {
    const owner = owners.get(sentence);
    if (owner && chosen.has(owner)) followers.set(owner, [...(followers.get(owner) ?? []), sentence]);
    else roots.push(sentence);
  }

  const standsAlone = ({ index }: Sentence) => !cues[index]!.pointsBack && !cues[index]!.continues;
  const scene = ({ words }: Sentence) =>
    words.reduce((sum, { term, stop }) => sum + (stop ? 0 : weights[term]!), 0);
  // No sentence goes ahead of an earlier one from its own document.
  const firsts = new Map(roots.toReversed().map((root) => [root.source, root]));
  const openers = roots.filter((root) => firsts.get(root.source) === root && standsAlone(root));
  const leads = openers.some(isLead) ? openers.filter(isLead) : openers;
  const best = leads.reduce((most, lead) => Math.max(most, scene(lead)), 0);
  // Time order is broken only for a much better opening.
  const opener = leads.find((lead) => scene(lead) >= 0.6 * best);

  const withFollowers = (sentence: Sentence): Sentence[] => [
    sentence,
    ...(followers.get(sentence) ?? []).flatMap(withFollowers),
  ];
  return (opener ? [opener, ...roots.filter((root) => root !== opener)] : roots).flatMap(withFollowers);
}
