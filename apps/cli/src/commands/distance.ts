import {
  analyze,
  checkDistances,
  type DistanceOptions,
  type Distances,
  distances,
  printable,
} from '@infodist/core';
import { readInput } from '../input/read-input.js';
import type { InputFlags } from '../options/input-options.js';
import type { OutputFlags } from '../options/output-options.js';
import { print, toJson } from '../output/print.js';
import { paragraphs, table } from '../output/terminal.js';

type Flags = InputFlags & OutputFlags & DistanceOptions & { normalized?: boolean };

function describe(result: Distances, { normalized, known }: Flags): string {
  const { ids, bounds } = result;
  const rows = (normalized ? result.normalized : result.matrix).map((row, index) => [
    `${index + 1}`,
    ...row.map((value) => value.toFixed(normalized ? 2 : 0)),
    printable(ids[index]!),
  ]);
  const heading = ['', ...ids.map((_, index) => `${index + 1}`), 'document'];
  return paragraphs(
    [
      `${normalized ? 'Normalized distance' : 'D_max in bits'}, by ${result.estimator}${known ? ', given what is known' : ''}`,
    ],
    table([heading, ...rows], ids.length + 1),
    [
      `Most typical        ${printable(result.typical)}`,
      `Most comprehensive  ${printable(result.comprehensive)}`,
      `Among them all      ${bounds.lower.toFixed(0)} ≤ E_m ≤ ${bounds.upper.toFixed(0)} bits`,
    ],
  );
}

export async function distance(paths: string[], flags: Flags): Promise<void> {
  const input = await readInput(paths, flags);
  checkDistances(input, flags);
  const result = await distances(await analyze(input), flags);
  await print(flags.format === 'json' ? toJson(result) : describe(result, flags));
}
