import { rougeSettings } from '@infodist/rouge';
import { compare, type Group } from './compare.js';
import { splitId } from './corpus/split-id.js';
import type { Corpus } from './corpus/types.js';
import { groupBy } from './group-by.js';
import type { System, TaskResult } from './run-task.js';
import { rougeOptions } from './scoring.js';

/** Plain JSON. */
export interface Evaluation {
  corpus: string;
  notes: string[];
  /** What the scores depend on: each system's options, and each setting of ROUGE that was used. */
  recipe: { systems: System[]; rouge: string[] };
  /** `all` comes first; then `cluster A` and so on, and `language en` and so on, where there are several. */
  groups: Group[];
  clusters: TaskResult[];
  failures: { cluster: string; system: string; error: string }[];
}

const keys = {
  cluster: ({ id }) => splitId(id).part,
  language: ({ language }) => language,
  topic: ({ id }) => splitId(id).topic,
} satisfies Record<string, (result: TaskResult) => string | undefined>;

export type Split = keyof typeof keys;

/** The groups that follow `all`. */
export interface Grouping {
  /** Default: by cluster and by language. */
  splits?: Split[];
  /** Further comparisons on all the clusters, each of a few systems against the first of them. */
  contrasts?: Record<string, string[]>;
}

export const namesOf = (systems: readonly System[]): string[] => systems.map(({ name }) => name);

/** Sums up the results of tasks. */
export function evaluationOf(
  corpus: Corpus,
  systems: System[],
  results: TaskResult[],
  { splits = ['cluster', 'language'], contrasts = {} }: Grouping = {},
): Evaluation {
  const names = namesOf(systems);
  const splitBy = (split: Split) => {
    const parts = [...groupBy(results, keys[split])].sort(([a], [b]) => (a < b ? -1 : 1));
    return parts.length > 1 ? parts.map(([key, part]) => compare(`${split} ${key}`, part, names)) : [];
  };
  const settings = results.flatMap(({ language, outcomes }) =>
    outcomes.flatMap((each) =>
      'error' in each ? [] : rougeSettings(rougeOptions(language!, each.wordLimit), {}),
    ),
  );
  return {
    corpus: corpus.name,
    notes: corpus.notes,
    recipe: { systems, rouge: [...new Set(settings)] },
    groups: [
      compare('all', results, names),
      ...splits.flatMap(splitBy),
      ...Object.entries(contrasts).map(([name, few]) => compare(name, results, few)),
    ],
    clusters: results,
    failures: results.flatMap(({ id, outcomes }) =>
      outcomes.flatMap((outcome) => ('error' in outcome ? { cluster: id, ...outcome } : [])),
    ),
  };
}
