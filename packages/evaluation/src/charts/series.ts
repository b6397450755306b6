import type { Interval } from '@infodist/rouge';

/** A recall for each row or step of a chart, from 0 to 1; nothing where a system failed. */
export type Series = readonly (Interval | undefined)[];

/** The values that are present, in percent, each with its place in the series. */
export const percentages = (series: Series) =>
  series.flatMap((value, index) =>
    value ? { index, mean: 100 * value.mean, low: 100 * value.low, high: 100 * value.high } : [],
  );

/** What an axis must span. */
export function extent(series: readonly Series[]): number[] {
  const ends = series.flatMap(percentages).flatMap(({ low, high }) => [low, high]);
  return ends.length > 0 ? ends : [0, 100];
}
