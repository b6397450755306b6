import { bootstrapInterval, type Interval, type PairedTest, pairedTest } from '@infodist/rouge';
import type { Scored, System, TaskResult } from './run-task.js';
import { byMetric, type Metric, mean } from './scoring.js';

export interface Row {
  system: string;
  /** How many it was scored on: those of the group, less its failures. */
  clusters: number;
  /** The mean length of its summaries. */
  words: number;
  /** From 0 to 1, with 95% bootstrap intervals over clusters. */
  recall: Record<Metric, Interval>;
  /** This system less the first, on the clusters where both were scored. */
  versusFirst?: Record<Metric, PairedTest>;
}

function scoredAt({ outcomes }: TaskResult, system: number): Scored | [] {
  const outcome = outcomes[system]!;
  return 'error' in outcome ? [] : outcome;
}

/** A row for each system that was scored on any of these clusters. */
export function compare(results: readonly TaskResult[], systems: readonly System[]): Row[] {
  const recalls = (among: readonly TaskResult[], system: number, metric: Metric) =>
    among.flatMap((result) => scoredAt(result, system)).map(({ recall }) => recall[metric]);

  return systems.flatMap(({ name }, system) => {
    const scored = results.flatMap((result) => scoredAt(result, system));
    if (scored.length === 0) return [];
    const shared = results.filter(
      ({ outcomes }) => 'recall' in outcomes[0]! && 'recall' in outcomes[system]!,
    );
    const test = (metric: Metric) => pairedTest(recalls(shared, system, metric), recalls(shared, 0, metric));
    return {
      system: name,
      clusters: scored.length,
      words: mean(scored.map(({ words }) => words)),
      recall: byMetric((metric) => bootstrapInterval(recalls(results, system, metric))),
      ...(system > 0 && shared.length > 0 && { versusFirst: byMetric(test) }),
    };
  });
}
