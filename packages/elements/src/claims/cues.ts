import { wordSet } from '../word-set.js';
import { englishCues, irregularVerbs } from './english-cues.js';
import { otherCues } from './other-cues.js';

/** What befalls the people or things of a running count. Each has many wordings. */
export const outcomes = [
  'dead',
  'injured',
  'missing',
  'homeless',
  'evacuated',
  'arrested',
  'infected',
  'destroyed',
  'damaged',
  'affected',
] as const;

export type Cue =
  | (typeof outcomes)[number]
  | 'and'
  | 'but'
  /** These two come and go with a figure or a negation: "found a cause", "did not find any cause". */
  | 'article'
  | 'auxiliary'
  | 'modal'
  /** Opens a phrase that can be moved, or left off the end. */
  | 'preposition'
  | 'place'
  /** Reports without casting doubt. */
  | 'saying'
  /** A condition, a denial or a doubt: what stands beside it is not asserted. */
  | 'hedge'
  /** These two go before a figure that is not exact. */
  | 'vague'
  | 'floor'
  | 'month'
  | 'weekday'
  /** Shows that a figure is one of a series. */
  | 'period'
  /** Does so too, unless the figure is put as a total. */
  | 'daytime'
  | 'running'
  /** Shows that a figure is not the whole count as it now stands. */
  | 'part'
  | 'duration'
  | 'revised'
  | 'planned'
  | 'moved'
  | 'locality'
  | 'people';

export type CueLists = Partial<Record<Cue, string>>;

/** What claims need to know of a language. */
export interface Grammar {
  cues: ReadonlyMap<string, readonly Cue[]>;
  /** Number words that the language gives no role. */
  numbers: ReadonlyMap<string, number>;
  /** The plain form of each irregular past tense. */
  plainVerbs: ReadonlyMap<string, string>;
  english: boolean;
  decimalComma: boolean;
  /** Without a list of hedges, no part of a sentence can be trusted to mean what the whole does. */
  knowsHedges: boolean;
}

const decimalPoint = wordSet('en zh ja ko th he hi ar bn gu mr ur ms sw tl ga und');
const grammars = new Map<string, Grammar>();

function build(tag: string): Grammar {
  const english = tag === 'en';
  const { numbers = '', ...lists } = english ? { ...englishCues, numbers: '' } : (otherCues[tag] ?? {});
  const cues = new Map<string, Cue[]>();
  for (const [cue, list] of Object.entries(lists)) {
    for (const word of wordSet(list)) cues.set(word, [...(cues.get(word) ?? []), cue as Cue]);
  }
  const verbs = english ? [...wordSet(irregularVerbs)].map((pair) => pair.split(':')) : [];
  return {
    cues,
    numbers: new Map([...wordSet(numbers)].map((word, index) => [word, index + 2])),
    plainVerbs: new Map(verbs.map(([plain, past]) => [past!, plain!])),
    english,
    decimalComma: !decimalPoint.has(tag),
    knowsHedges: 'hedge' in lists,
  };
}

export function grammarOf(tag: string): Grammar {
  if (!grammars.has(tag)) grammars.set(tag, build(tag));
  return grammars.get(tag)!;
}
