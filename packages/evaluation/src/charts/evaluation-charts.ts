import type { Row } from '../compare.js';
import { type Evaluation, namesOf, type Split } from '../evaluation.js';
import { type Metric, metrics } from '../scoring.js';
import { dotChart } from './dot-chart.js';
import type { Series } from './series.js';

export const recallsOf = (rows: readonly Row[], names: readonly string[], metric: Metric): Series =>
  names.map((name) => rows.find(({ system }) => system === name)?.recall[metric]);

export const captionOf = ({ corpus, clusters }: Evaluation, what = 'Recall'): string =>
  `${what} in percent, with 95% intervals. ${corpus}, ${clusters.length} cluster${clusters.length === 1 ? '' : 's'}.`;

/** A row for each system and a panel for each metric, with a series for each of up to three groups. */
export function systemsChart(
  evaluation: Evaluation,
  title: string,
  groups = evaluation.groups.slice(0, 1),
): string {
  const names = namesOf(evaluation.recipe.systems);
  return dotChart({
    title,
    caption: captionOf(evaluation),
    rows: names,
    legend: groups.map(({ name }) => name),
    panels: metrics.map((metric) => ({
      title: metric.toUpperCase(),
      series: groups.map(({ rows }) => recallsOf(rows, names, metric)),
    })),
  });
}

export const groupsOf = ({ groups }: Evaluation, split: Split) =>
  groups.filter(({ name }) => name.startsWith(`${split} `));

/** SVG by file name: `methods.svg`; `clusters.svg` for A, B and C; `methods-fr.svg` and so on by language. */
export function evaluationCharts(evaluation: Evaluation): Record<string, string> {
  const charts: Record<string, string> = { 'methods.svg': systemsChart(evaluation, 'Methods side by side') };
  const parts = groupsOf(evaluation, 'cluster');
  if (parts.length > 0) charts['clusters.svg'] = systemsChart(evaluation, 'Methods by cluster', parts);
  for (const group of groupsOf(evaluation, 'language')) {
    const tag = group.name.split(' ')[1]!;
    const clusters = evaluation.clusters.filter(({ language }) => language === tag);
    charts[`methods-${tag}.svg`] = systemsChart({ ...evaluation, clusters }, `Methods in ${group.name}`, [
      group,
    ]);
  }
  return charts;
}
