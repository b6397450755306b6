import { methods as allMethods, type Method, OptionError } from '@infodist/core';
import { rougeSettings } from '@infodist/rouge';
import { compare, type Row } from './compare.js';
import { splitId } from './corpus/split-id.js';
import type { Corpus } from './corpus/types.js';
import { groupBy } from './group-by.js';
import { type RunOptions, runAll } from './run-all.js';
import type { System, TaskResult } from './run-task.js';
import { rougeOptions } from './scoring.js';

export interface EvaluateOptions extends RunOptions {
  /** The others are tested against the first. Default: every method, `salience` first. */
  methods?: readonly (Method | System)[];
  /** Overrides each cluster's length, for the summaries and for ROUGE. */
  words?: number;
  /** Overrides each cluster's language. */
  language?: string;
}

/** Plain JSON. */
export interface Evaluation {
  corpus: string;
  notes: string[];
  /** What the scores depend on: each system's options, and each setting of ROUGE that was used. */
  recipe: { systems: System[]; rouge: string[] };
  /** `all` comes first; then `cluster A` and so on, and `language en` and so on, where there are several. */
  groups: { name: string; rows: Row[] }[];
  clusters: TaskResult[];
  failures: { cluster: string; system: string; error: string }[];
}

function systemsOf(methods: readonly (Method | System)[]): System[] {
  if (methods.length === 0) throw new OptionError('methods must name at least one method; got none');
  const systems = methods.map((method) => (typeof method === 'string' ? { name: method, method } : method));
  for (const [index, { name, method }] of systems.entries()) {
    if (method !== 'people' && !allMethods.includes(method)) {
      throw new OptionError(`method must be one of ${allMethods.join(', ')}; got ${JSON.stringify(method)}`);
    }
    if (systems.findIndex((other) => other.name === name) < index) {
      throw new OptionError(`each method needs a name of its own; got ${JSON.stringify(name)} twice`);
    }
  }
  return systems;
}

/** Sums up the results of tasks. */
export function evaluationOf(
  { name, notes }: Corpus,
  systems: System[],
  clusters: TaskResult[],
  byTopic = false,
): Evaluation {
  const split = (label: string, keyOf: (result: TaskResult) => string | undefined) => {
    const groups = [...groupBy(clusters, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
    return groups.length > 1 ? groups.map(([key, members]) => ({ name: `${label} ${key}`, members })) : [];
  };
  const groups = [
    { name: 'all', members: clusters },
    ...split('cluster', ({ id }) => splitId(id).part),
    ...split('language', ({ language }) => language),
    ...(byTopic ? split('topic', ({ id }) => splitId(id).topic) : []),
  ];
  const settings = clusters.flatMap(({ language, outcomes }) =>
    outcomes.flatMap((each) =>
      'error' in each ? [] : rougeSettings(rougeOptions(language!, each.wordLimit), {}),
    ),
  );
  return {
    corpus: name,
    notes,
    recipe: { systems, rouge: [...new Set(settings)] },
    groups: groups.map(({ name, members }) => ({ name, rows: compare(members, systems) })),
    clusters,
    failures: clusters.flatMap(({ id, outcomes }) =>
      outcomes.flatMap((outcome) => ('error' in outcome ? { cluster: id, ...outcome } : [])),
    ),
  };
}

/** Scores methods side by side. The result does not depend on where, or in what order, the tasks run. */
export async function evaluate(corpus: Corpus, options: EvaluateOptions = {}): Promise<Evaluation> {
  const { methods = allMethods, words, language } = options;
  const systems = systemsOf(methods);
  if (words !== undefined && !(Number.isInteger(words) && words > 0)) {
    throw new OptionError(`words must be a positive integer; got ${words}`);
  }
  const clusters = corpus.clusters.map((cluster) => ({
    ...cluster,
    ...(words && { words }),
    ...(language && { language }),
  }));
  return evaluationOf(corpus, systems, await runAll(clusters, systems, clusters, options));
}
