import { Conflicts } from './conflicts.js';
import { CoverageDraft } from './coverage-draft.js';
import { ascending, Incumbent, restore } from './draft.js';
import { greedy, improveBySwaps } from './greedy.js';
import { type Model, NONE } from './model.js';
import { Relaxation } from './relaxation.js';
import { type Prospect, roundDown, tighten } from './tighten.js';
import type { Constraints, Selection } from './types.js';
import { checkLimit } from './validate.js';

/** Subgradient steps in a round, and their first pace. Nodes below the root inherit good multipliers. */
const AT_ROOT = { steps: 6, pace: 0.7 };
const BELOW_ROOT = { steps: 3, pace: 1 };
/** Another round follows one that leaves less than this part of the candidates, or of the root's gap. */
const FEWER_CANDIDATES = 0.6;
const SMALLER_GAP = 0.75;

/** The selections that hold all of `chosen`, and otherwise only `candidates`. */
interface Node {
  chosen: readonly number[];
  candidates: readonly number[];
  bound: number;
  /** The multipliers to start from: `paidParts[i]` belongs to `contested[i]`. */
  contested: readonly number[];
  paidParts: readonly number[];
}

/** V8's `map` changes the layout of its result once optimized, and the whole search would be compiled again. */
function itemsOf(prospects: readonly Prospect[]): number[] {
  const items: number[] = [];
  for (const { item } of prospects) items.push(item);
  return items;
}

/** Depth-first search from a greedy start. Bounds drop or force most items, so that few are branched on. */
export class BranchAndBound {
  private readonly draft: CoverageDraft;
  private readonly relaxation: Relaxation;
  private readonly best: Incumbent;
  private readonly open: Node[] = [];
  /** The covered size of the greedy selection: a guess at that of the optimum. */
  private likelySize = 0;

  constructor(model: Model, constraints: Constraints, options: { stepLimit: number; mayBeEmpty: boolean }) {
    checkLimit('stepLimit', options.stepLimit);
    this.draft = new CoverageDraft(model, new Conflicts(constraints), options.stepLimit);
    this.relaxation = new Relaxation(this.draft);
    this.best = new Incumbent(options.mayBeEmpty);
  }

  run(): Selection {
    const { draft, best, open } = this;
    const everything = Array.from(draft.model.costs, (_, item) => item);
    greedy(draft, everything, best);
    if (best.value > -Infinity) open.push(this.root(everything));
    for (let isRoot = true; open.length > 0 && !draft.exhausted; isRoot = false) {
      const node = open.pop()!;
      if (node.bound > best.value) this.branch(node, this.narrow(node, isRoot));
    }

    restore(draft, best.items);
    restore(draft, draft.usefulItems());
    const { items, value } = draft;
    const bound = open.reduce((highest, node) => Math.max(highest, node.bound), value);
    const gap = (bound - value) / Math.max(Math.abs(bound), Math.abs(value), 1);
    return { items: ascending(items), value, optimal: gap === 0, gap };
  }

  private root(candidates: readonly number[]): Node {
    const { draft, relaxation } = this;
    restore(draft, this.best.items);
    this.likelySize = draft.size;
    const coverCounts = draft.coverCounts.slice();
    draft.truncate(0);
    // No element pays yet, so this first bound is met at once when everything of value fits.
    relaxation.load(this.viable(candidates), draft.size);
    const { contested } = relaxation;
    const paidParts = contested.map((element) => 1 / Math.max(1, coverCounts[element]!));
    return { chosen: [], candidates, bound: roundDown(relaxation.solve()), contested, paidParts };
  }

  /** The candidates that still fit, and whose prerequisite has not been ruled out. */
  private viable(candidates: readonly number[]): number[] {
    const { draft } = this;
    let present: Set<number> | undefined;
    return candidates.filter((item) => {
      if (draft.has(item) || draft.price(item) > draft.room) return false;
      if (draft.lacks(item) === NONE) return true;
      present ??= new Set(candidates);
      return present.has(draft.lacks(item));
    });
  }

  /** Lowers a node's bound and thins its candidates, for as long as either goes quickly. */
  private narrow(node: Node, isRoot: boolean): Prospect[] {
    const { draft, relaxation, best } = this;
    const { steps, pace } = isRoot ? AT_ROOT : BELOW_ROOT;
    restore(draft, node.chosen);
    best.offer(draft);
    relaxation.pace = pace;
    node.contested.forEach((element, at) => {
      relaxation.paidParts[element] = node.paidParts[at]!;
    });
    for (let lastBound = Infinity; ; ) {
      relaxation.load(this.viable(node.candidates), Math.max(this.likelySize, draft.size));
      const { bound, prospects } = tighten(relaxation, best.value, steps);
      const isThinning = prospects.length < FEWER_CANDIDATES * relaxation.candidates.length;
      const isClosing = isRoot && bound - best.value < SMALLER_GAP * (lastBound - best.value);
      const isLast = draft.exhausted || prospects.length === 0 || !(isThinning || isClosing);
      lastBound = bound;
      node.bound = Math.min(node.bound, bound);
      node.candidates = itemsOf(prospects);
      if (isRoot) this.followRelaxation(prospects, isLast);
      if (isLast) return prospects;
    }
  }

  /** Seeks a better incumbent: the items that the relaxation favours most, and greedy among the next. */
  private followRelaxation(prospects: readonly Prospect[], withSwaps: boolean): void {
    const { draft, best } = this;
    const ranked = itemsOf(prospects.toSorted((a, b) => b.share - a.share || b.boundWith - a.boundWith));
    const core = ranked.slice(0, 20 + 2 * best.items.length);
    const found = new Incumbent(best.mayBeEmpty);
    for (const item of ranked.slice(0, 0.7 * best.items.length)) draft.add(item);
    restore(draft, draft.usefulItems());
    greedy(draft, core, found);
    if (withSwaps) improveBySwaps(draft, core, found);
    restore(draft, found.items);
    best.offer(draft);
    draft.truncate(0);
  }

  /** Takes the items that any better selection must hold or, with none such, splits on the most promising. */
  private branch(node: Node, prospects: readonly Prospect[]): void {
    const { draft, best, open } = this;
    if (node.bound <= best.value || prospects.length === 0) return;
    const { contested, paidParts } = this.relaxation;
    const child = { ...node, contested, paidParts: contested.map((element) => paidParts[element]!) };

    const taken = prospects.filter(({ boundWithout }) => roundDown(boundWithout) <= best.value);
    if (taken.length === 0) {
      const pick = prospects.reduce((a, b) => (b.share * b.profit > a.share * a.profit ? b : a));
      const candidates = node.candidates.filter((item) => item !== pick.item);
      open.push({ ...child, candidates, bound: Math.min(node.bound, roundDown(pick.boundWithout)) });
      taken.push(pick);
    }
    if (!taken.every(({ item }) => draft.add(item))) return;
    const candidates = this.viable(node.candidates).filter((item) => !draft.isBlocked(item));
    open.push({ ...child, chosen: [...draft.items], candidates });
  }
}
