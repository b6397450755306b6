import { Conflicts } from './conflicts.js';
import { CoverageDraft } from './coverage-draft.js';
import { ascending, Incumbent, rebuild } from './draft.js';
import { greedy, improveBySwaps } from './greedy.js';
import { type Model, NONE } from './model.js';
import { Relaxation } from './relaxation.js';
import type { Constraints, Selection } from './types.js';
import { checkLimit } from './validate.js';

const ROOT = 12,
  ITER = 6,
  STEP = 1,
  SHRINK = 0.8,
  RR = 4,
  DEC = 0.8;

/** The selections that hold all of `chosen`, and otherwise only `candidates`. */
interface Node {
  chosen: readonly number[];
  candidates: readonly number[];
  bound: number;
  /** The multipliers to start from: `paidParts[i]` belongs to `contested[i]`. */
  contested: readonly number[];
  paidParts: readonly number[];
}

interface Estimate {
  item: number;
  margin: number;
  share: number;
  profit: number;
}

export function branchAndBound(
  model: Model,
  constraints: Constraints,
  stepLimit: number,
  mayBeEmpty: boolean,
): Selection {
  checkLimit('stepLimit', stepLimit);
  const draft = new CoverageDraft(model, new Conflicts(constraints), stepLimit);
  const best = new Incumbent(mayBeEmpty);
  const everything = constraints.items.map((_, item) => item);
  greedy(draft, everything, best);
  if (best.value === -Infinity) return { items: [], value: draft.value, optimal: true, gap: 0 };
  rebuild(draft, best.items);
  const bestSize = draft.size;
  const relaxation = new Relaxation(draft);
  const { paidParts, knapsack } = relaxation;
  const counts = draft.coverCounts.slice();
  draft.truncate(0);
  relaxation.load(
    everything.filter((item) => draft.price(item) <= draft.room),
    0,
  );
  const floor = (bound: number) => Math.floor(bound + 1e-4 + 1e-12 * Math.abs(bound));
  const { contested } = relaxation;
  const open: Node[] = [
    {
      chosen: [],
      candidates: everything,
      bound: floor(relaxation.solve()),
      contested,
      paidParts: contested.map((e) => 1 / Math.max(1, counts[e]!)),
    },
  ];
  let root = true;
  while (open.length > 0 && !draft.exhausted) {
    const node = open.pop()!;
    if (node.bound <= best.value) continue;
    rebuild(draft, node.chosen);
    best.offer(draft);
    node.contested.forEach((element, at) => {
      paidParts[element] = node.paidParts[at]!;
    });
    let { candidates, bound } = node;
    const slope = model.thresholds.filter((t) => t < Math.max(bestSize, draft.size)).length;
    let estimates: Estimate[] = [];
    let lowest = Infinity;
    let pace = STEP;
    for (let round = 0; ; round++) {
      const present = new Set(candidates);
      candidates = candidates.filter(
        (item) =>
          !draft.has(item) &&
          draft.price(item) <= draft.room &&
          (draft.lacks(item) === NONE || present.has(draft.lacks(item))),
      );
      relaxation.load(candidates, slope);
      estimates = candidates.map((item) => ({ item, margin: 0, share: 0, profit: 0 }));
      lowest = Infinity;
      const doomed = new Uint8Array(candidates.length);
      for (let i = 0; i < (root ? ROOT : ITER); i++) {
        const value = relaxation.solve();
        bound = Math.min(bound, floor(value));
        if (bound <= best.value) break;
        const better = value < lowest;
        if (better) lowest = value;
        else pace *= DEC;
        for (let at = 0; at < estimates.length; at++) {
          const e = estimates[at]!;
          const margin = knapsack.profits[at]! - knapsack.criticalRate * knapsack.costs[at]!;
          if (floor(value + margin) <= best.value) doomed[at] = 1;
          e.share += knapsack.shares[at]!;
          if (better) {
            e.margin = margin;
            e.profit = knapsack.profits[at]!;
          }
        }
        if (draft.exhausted) break;
        relaxation.step(pace * (value - best.value));
      }
      if (bound <= best.value) break;
      estimates = estimates.filter((_, at) => !doomed[at]);
      const before = candidates.length;
      candidates = estimates.map((e) => e.item);
      if (root) {
        const ranked = estimates
          .toSorted((a, b) => b.share - a.share || b.margin - a.margin)
          .map((e) => e.item);
        const core = ranked.slice(0, 20 + 3 * best.items.length);
        const local = new Incumbent(mayBeEmpty);
        rebuild(draft, ranked.slice(0, best.items.length));
        rebuild(draft, draft.usefulItems());
        greedy(draft, core, local);
        if (round === 1) improveBySwaps(draft, core, local);
        rebuild(draft, local.items);
        best.offer(draft);
        draft.truncate(0);
      }
      if (draft.exhausted || (candidates.length >= SHRINK * before && !(root && round < RR))) break;
    }
    root = false;
    if (bound <= best.value || estimates.length === 0) continue;
    const score = (e: Estimate) => e.share * e.profit;
    const pick = estimates.reduce((a, b) => (score(b) > score(a) ? b : a));
    const rest = candidates.filter((item) => item !== pick.item);
    const start = {
      contested: relaxation.contested,
      paidParts: relaxation.contested.map((e) => paidParts[e]!),
    };
    open.push({
      chosen: node.chosen,
      candidates: rest,
      bound: Math.min(bound, floor(lowest - Math.max(0, pick.margin))),
      ...start,
    });
    if (draft.add(pick.item)) {
      open.push({
        chosen: [...draft.items],
        candidates: rest.filter(
          (item) => draft.price(item) <= draft.room && !draft.conflicts.between(item, pick.item),
        ),
        bound,
        ...start,
      });
    }
  }
  rebuild(draft, best.items);
  rebuild(draft, draft.usefulItems());
  const { value } = draft;
  const bound = open.reduce((most, node) => Math.max(most, node.bound), value);
  const optimal = bound === value;
  return {
    items: ascending(draft.items),
    value,
    optimal,
    gap: optimal ? 0 : (bound - value) / Math.max(Math.abs(bound), Math.abs(value)),
  };
}
