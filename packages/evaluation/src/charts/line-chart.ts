import { axis } from './axis.js';
import { extent, percentages, type Series } from './series.js';
import { type Heading, line, MARGIN, mark, type Point, segment, svg, TOP, text, WIDTH } from './svg.js';

export interface LineChart extends Heading {
  /** What is varied, and its values. */
  label: string;
  steps: readonly number[];
  legend: string[];
  series: Series[];
}

/** Means as lines, and intervals as bands around them. */
export function lineChart({ label, steps, legend, series, ...heading }: LineChart): string {
  const top = TOP + (legend.length > 1 ? 4 : -16);
  const [left, right, bottom] = [MARGIN + 30, WIDTH - MARGIN - 12, top + 220];
  const x = axis(steps, left, right, 10);
  const y = axis(extent(series), bottom, top, 7);
  const grid = y.ticks.flatMap((tick) => [
    segment([left, y.place(tick)], [right, y.place(tick)], 'grid'),
    text([left - 10, y.place(tick)], String(tick), 'end', 'soft'),
  ]);
  const curves = series.flatMap((values, which) => {
    const curve = (level: 'mean' | 'low' | 'high') =>
      percentages(values).map((value): Point => [x.place(steps[value.index]!), y.place(value[level])]);
    return [
      line([...curve('low'), ...curve('high').reverse()], `band s${which}`),
      line(curve('mean'), `line s${which}`),
      ...curve('mean').map((point) => mark(point, which)),
    ];
  });
  return svg(heading, legend, bottom + 58, [
    ...grid,
    ...x.ticks.map((tick) => text([x.place(tick), bottom + 16], String(tick), 'middle', 'soft')),
    text([(left + right) / 2, bottom + 38], label, 'middle'),
    ...curves,
  ]);
}
