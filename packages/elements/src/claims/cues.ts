import { wordSet } from '../word-set.js';
import { englishCues, irregularVerbs } from './english-cues.js';
import { numeralReader } from './numerals.js';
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
  'powerless',
  'rescued',
  'trapped',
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
  | 'people'
  /** Says that a figure has a value, or has moved, and not what it is of. */
  | 'valuing'
  /** Goes before a figure that names a thing. */
  | 'label'
  /** An event of which a story may have several. */
  | 'incident';

/** `spellings` are pairs such as `sept:september`. */
export type CueLists = Partial<Record<Cue | 'spellings', string>>;

/** What claims need to know of a language. */
export interface Grammar {
  cues: ReadonlyMap<string, readonly Cue[]>;
  numerals: ReturnType<typeof numeralReader>;
  /** The least number that "and" can continue: "a hundred and five", "treinta y dos". */
  leastLinked: number;
  /** The form by which a word is compared, where that is not its own. */
  spellings: ReadonlyMap<string, string>;
  /** The plain form of each irregular past tense. */
  plainVerbs: ReadonlyMap<string, string>;
  english: boolean;
  decimalComma: boolean;
  /** Whether a capital letter marks a name. */
  marksNames: boolean;
  /** Without a list of hedges, no part of a sentence can be trusted to mean what the whole does. */
  knowsHedges: boolean;
}

const decimalPoint = wordSet('en zh ja ko th he hi ar bn gu mr ur ms sw tl ga und');
const grammars = new Map<string, Grammar>();

const pairsIn = (list: string) =>
  [...wordSet(list)].filter(Boolean).map((pair) => pair.split(':') as [string, string]);

function build(tag: string): Grammar {
  const english = tag === 'en';
  const { spellings = '', ...lists } = english ? englishCues : (otherCues[tag] ?? {});
  const cues = new Map<string, Cue[]>();
  for (const [cue, list] of Object.entries(lists)) {
    for (const word of wordSet(list.normalize('NFKC')))
      cues.set(word, [...(cues.get(word) ?? []), cue as Cue]);
  }
  return {
    cues,
    numerals: numeralReader(tag),
    leastLinked: /^(?:es|fr|pt)$/.test(tag) ? 20 : 100,
    spellings: new Map(pairsIn(spellings)),
    plainVerbs: new Map(english ? pairsIn(irregularVerbs).map(([plain, past]) => [past, plain]) : []),
    english,
    decimalComma: !decimalPoint.has(tag),
    marksNames: /^(?:en|es|fr|it|nl|pt|ru)$/.test(tag),
    knowsHedges: 'hedge' in lists,
  };
}

export function grammarOf(tag: string): Grammar {
  if (!grammars.has(tag)) grammars.set(tag, build(tag));
  return grammars.get(tag)!;
}
