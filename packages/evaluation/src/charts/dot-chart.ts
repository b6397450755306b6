import { axis } from './axis.js';
import { extent, percentages, type Series } from './series.js';
import { CHARACTER, type Heading, MARGIN, mark, segment, shade, svg, TOP, text, WIDTH } from './svg.js';

export interface DotChart extends Heading {
  rows: string[];
  legend: string[];
  /** Side by side, each with its own axis, and a series for each name in `legend`. */
  panels: { title: string; series: Series[] }[];
}

const GAP = 36;
const SERIES_STEP = 11;

/** Means as dots and intervals as lines. Unlike bars, they need no axis that starts from zero. */
export function dotChart({ rows, legend, panels, ...heading }: DotChart): string {
  const rowHeight = 16 + SERIES_STEP * legend.length;
  const top = TOP + (legend.length > 1 ? 22 : 0);
  const bottom = top + rowHeight * rows.length;
  const middleOf = (row: number) => top + rowHeight * (row + 0.5);
  const left = MARGIN + Math.min(300, CHARACTER * Math.max(0, ...rows.map(({ length }) => length)));
  const width = (WIDTH - MARGIN - left) / panels.length;

  const body = panels.flatMap(({ title, series }, panel) => {
    const [from, to] = [left + width * panel + GAP, left + width * (panel + 1) - 4];
    const { ticks, place } = axis(extent(series), from, to, width / 45);
    const grid = ticks.flatMap((tick) => [
      segment([place(tick), top], [place(tick), bottom], 'grid'),
      text([place(tick), bottom + 14], String(tick), 'middle', 'soft'),
    ]);
    const dots = series.flatMap((values, which) =>
      percentages(values).flatMap(({ index, mean, low, high }) => {
        const y = middleOf(index) + SERIES_STEP * (which - (series.length - 1) / 2);
        return [segment([place(low), y], [place(high), y], `line s${which}`), mark([place(mean), y], which)];
      }),
    );
    const ground = shade([from, top], [to, bottom]);
    return [text([(from + to) / 2, top - 14], title, 'middle', 'bold'), ground, ...grid, ...dots];
  });
  const labels = rows.map((name, row) => text([MARGIN, middleOf(row)], name));
  const rules = (legend.length > 1 ? rows.slice(1) : []).map((_, row) => {
    const y = top + rowHeight * (row + 1);
    return segment([MARGIN, y], [WIDTH - MARGIN, y], 'grid');
  });
  return svg(heading, legend, bottom + 36, [...labels, ...body, ...rules]);
}
