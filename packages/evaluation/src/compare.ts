import { bootstrapInterval, type Interval, type PairedTest, pairedTest } from '@infodist/rouge';
import type { Scored, TaskResult } from './run-task.js';
import { byMetric, type Metric, mean } from './scoring.js';

export interface Row {
  system: string;
  /** How many it was scored on: those of the group, less its failures. */
  clusters: number;
  /** The mean length of its summaries. */
  words: number;
  /** From 0 to 1, with 95% bootstrap intervals over clusters. */
  recall: Record<Metric, Interval>;
  /** This system less the group's first, on the clusters where both were scored. */
  versusFirst?: Record<Metric, PairedTest>;
}

/** Some systems on some clusters. */
export interface Group {
  name: string;
  /** The system that the others are tested against. */
  first: string;
  /** One for each system that was scored on any of the clusters. */
  rows: Row[];
}

const scoresOf = (results: readonly TaskResult[], system: string): Scored[] =>
  results.flatMap(({ outcomes }) =>
    outcomes.flatMap((outcome) => (outcome.system === system && 'recall' in outcome ? outcome : [])),
  );

const recallsOf = (results: readonly TaskResult[], system: string, metric: Metric) =>
  scoresOf(results, system).map(({ recall }) => recall[metric]);

export function compare(name: string, results: readonly TaskResult[], systems: readonly string[]): Group {
  const first = systems[0]!;
  const rows = systems.flatMap((system) => {
    const scores = scoresOf(results, system);
    if (scores.length === 0) return [];
    const shared = results.filter((result) => [first, system].every((each) => scoresOf([result], each)[0]));
    const test = (metric: Metric) =>
      pairedTest(recallsOf(shared, system, metric), recallsOf(shared, first, metric));
    return {
      system,
      clusters: scores.length,
      words: mean(scores.map(({ words }) => words)),
      recall: byMetric((metric) => bootstrapInterval(recallsOf(results, system, metric))),
      ...(system !== first && shared.length > 0 && { versusFirst: byMetric(test) }),
    };
  });
  return { name, first, rows };
}
