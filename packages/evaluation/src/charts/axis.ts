export interface Axis {
  ticks: number[];
  place: (value: number) => number;
}

/** An axis from pixel `from` to pixel `to`, with about `count` round ticks that span `values`. */
export function axis(values: readonly number[], from: number, to: number, count: number): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => Number(((first + index) * step).toPrecision(10))),
    place: (value) => from + ((to - from) * (value / step - first)) / steps,
  };
}
