import { namesOf } from '../evaluation.js';
import type { Experiment, Experiments } from '../experiments/run-experiments.js';
import { groupBy } from '../group-by.js';
import { dotChart } from './dot-chart.js';
import { captionOf, groupsOf, recallsOf, systemsChart } from './evaluation-charts.js';
import { lineChart } from './line-chart.js';

/** A line for each method, in ROUGE-1, which is the first paper's measure. */
function sweepChart({ title, evaluation }: Experiment, sweep: NonNullable<Experiment['sweep']>): string {
  const methods = groupBy(evaluation.recipe.systems, ({ method }) => method);
  const { rows } = evaluation.groups[0]!;
  return lineChart({
    title,
    caption: captionOf(evaluation, 'ROUGE-1 recall'),
    ...sweep,
    legend: [...methods.keys()],
    series: [...methods.values()].map((systems) => recallsOf(rows, namesOf(systems), 'rouge-1')),
  });
}

/** Like figure 2 of Long et al. (2009). */
function topicsChart({ title, evaluation }: Experiment): string {
  const legend = namesOf(evaluation.recipe.systems);
  const groups = groupsOf(evaluation, 'topic');
  const series = legend.map((name) => groups.flatMap(({ rows }) => recallsOf(rows, [name], 'rouge-1')));
  return dotChart({
    title,
    caption: captionOf(evaluation, 'ROUGE-1 recall'),
    rows: groups.map(({ name }) => name),
    legend,
    panels: [{ title: 'ROUGE-1', series }],
  });
}

function chartOf(experiment: Experiment): string {
  const { title, evaluation, sweep } = experiment;
  if (sweep) return sweepChart(experiment, sweep);
  if (groupsOf(evaluation, 'topic').length > 0) return topicsChart(experiment);
  const parts = groupsOf(evaluation, 'cluster');
  return systemsChart(evaluation, title, parts.length > 0 ? parts : undefined);
}

/** SVG by file name, one for each experiment. */
export const experimentCharts = ({ experiments }: Experiments): Record<string, string> =>
  Object.fromEntries(experiments.map((experiment) => [`${experiment.id}.svg`, chartOf(experiment)]));
