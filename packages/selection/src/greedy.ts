import TinyQueue from 'tinyqueue';
import { type Draft, type Incumbent, restore } from './draft.js';

interface Offer {
  item: number;
  gain: number;
  /** Gain per cost. */
  rate: number;
}

const byRate = (a: Offer, b: Offer) => b.rate - a.rate || a.item - b.item;
const byGain = (a: Offer, b: Offer) => b.gain - a.gain || a.item - b.item;

function appraise(draft: Draft, item: number): Offer | undefined {
  const price = draft.price(item);
  if (price > draft.room || draft.has(item)) return undefined;
  const gain = draft.gain(item);
  return { item, gain, rate: gain / price };
}

/** Minoux's lazy greedy: gains only shrink, so an offer that still leads once refreshed is the best. */
function fill(draft: Draft, offers: readonly Offer[]): void {
  const queue = new TinyQueue(
    offers.filter((offer) => offer.gain > 0),
    byRate,
  );
  for (let stale = queue.pop(); stale; stale = queue.pop()) {
    const offer = appraise(draft, stale.item);
    if (!offer || offer.gain <= 0) continue;
    const next = queue.peek();
    if (next && byRate(offer, next) > 0) queue.push(offer);
    else draft.add(offer.item);
  }
}

/**
 * Completes a draft twice: by gain per cost, and the same after first taking the largest gain.
 * Either alone can be arbitrarily bad (Khuller, Moss and Naor, 1999).
 */
export function greedy(draft: Draft, candidates: readonly number[], best: Incumbent): void {
  const { length } = draft.items;
  const offers: Offer[] = [];
  for (const item of candidates) {
    const offer = appraise(draft, item);
    if (offer) offers.push(offer);
  }
  fill(draft, offers);
  best.offer(draft);
  if (offers.length === 0 || (draft.exhausted && best.value > -Infinity)) return;

  // A selection that holds the largest gain anyway has little to win from a second try.
  const largest = offers.reduce((a, b) => (byGain(a, b) <= 0 ? a : b));
  if (draft.has(largest.item)) return;
  draft.truncate(length);
  offers.sort(byGain).some(({ item }) => draft.add(item));
  fill(draft, offers);
  best.offer(draft);
}

/** Swaps each item of the incumbent for a greedy refill, until no swap helps or the work runs out. */
export function improveBySwaps(draft: Draft, candidates: readonly number[], best: Incumbent): void {
  for (let turn = 0, failures = 0; failures < best.items.length && !draft.exhausted; turn++) {
    const { items, value } = best;
    const leaving = items[turn % items.length];
    const stays = (item: number) => item !== leaving;
    restore(draft, items.filter(stays));
    greedy(draft, candidates.filter(stays), best);
    failures = best.value > value ? 0 : failures + 1;
  }
}
