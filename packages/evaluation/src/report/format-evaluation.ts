import { printable } from '@infodist/core';
import type { Interval, PairedTest } from '@infodist/rouge';
import type { Group } from '../compare.js';
import type { Evaluation } from '../evaluation.js';
import { groupBy } from '../group-by.js';
import { metrics } from '../scoring.js';

const percent = (share: number) => (100 * share).toFixed(2);

const interval = ({ mean, low, high }: Interval) => `${percent(mean)} [${percent(low)}, ${percent(high)}]`;

const test = ({ difference, p }: PairedTest) =>
  `${difference < 0 ? '' : '+'}${percent(difference)} (p${p < 0.001 ? '<0.001' : `=${p.toFixed(3)}`})`;

/** The first column is set left, and the figures right. */
function aligned(table: string[][]): string[] {
  const widths = table[0]!.map((_, column) => Math.max(...table.map((cells) => cells[column]?.length ?? 0)));
  return table.map((cells) =>
    cells
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!)))
      .join('  ')
      .trimEnd(),
  );
}

/** A group's scores, and under them the paired tests. */
function formatGroup({ name, first, rows }: Group): string[] {
  if (rows.length === 0) return [];
  const tests = rows.flatMap(({ system, versusFirst }) =>
    versusFirst ? [[system, ...metrics.map((metric) => test(versusFirst[metric]))]] : [],
  );
  const table = aligned([
    [name, ...metrics.map((metric) => metric.toUpperCase()), 'words', 'clusters'],
    ...rows.map(({ system, recall, words, clusters }) => [
      `  ${system}`,
      ...metrics.map((metric) => interval(recall[metric])),
      words.toFixed(0),
      String(clusters),
    ]),
    ...(tests.length > 0 ? [[`  against ${first}`]] : []),
    ...tests.map(([system, ...cells]) => [`    ${system}`, ...cells]),
  ]);
  return ['', ...table];
}

function formatFailures({ failures }: Evaluation): string[] {
  if (failures.length === 0) return [];
  const groups = [...groupBy(failures, ({ cluster, error }) => `${cluster}\n${error}`).values()];
  const lines = groups.map((same) => {
    const { cluster, error } = same[0]!;
    return `  ${cluster} (${same.map(({ system }) => system).join(', ')}): ${error}`;
  });
  return ['', 'Failed, and left out of the means:', ...lines];
}

/** Tables for a terminal, with the failures and the recipe. It ends with a newline. */
export function formatEvaluation(evaluation: Evaluation): string {
  const { corpus, notes, groups, recipe } = evaluation;
  const lines = [
    `${corpus}: recall in percent, with 95% intervals`,
    ...notes,
    ...groups.flatMap(formatGroup),
    ...formatFailures(evaluation),
    '',
    ...recipe.rouge,
  ];
  return `${lines.map(printable).join('\n').trimEnd()}\n`;
}
