import { printable } from '@infodist/core';

export const WIDTH = 760;
export const MARGIN = 20;
/** Where the plot starts, under the title, the caption and the legend. */
export const TOP = 92;
/** A generous width for one character of a label. */
export const CHARACTER = 7.4;

// A chart paints its own ground, so it is legible even on a page whose theme is not the system's.
const style = `
svg{font:13px system-ui,sans-serif;--ground:#fff;--ink:#1f2328;--soft:#59636e;--panel:#f3f5f8;--grid:#dadfe5;--s0:#0067b0;--s1:#c75300;--s2:#00805e}
@media(prefers-color-scheme:dark){svg{--ground:#0d1117;--ink:#e6edf3;--soft:#9ba5b0;--panel:#171d26;--grid:#303842;--s0:#56b4e9;--s1:#f0a030;--s2:#3fcf9f}}
text{fill:var(--ink)}.soft{fill:var(--soft);font-size:12px}.bold{font-weight:600}.title{font-size:16px;font-weight:600}
.ground{fill:var(--ground)}.panel{fill:var(--panel)}.grid{stroke:var(--grid)}
.s0{color:var(--s0)}.s1{color:var(--s1)}.s2{color:var(--s2)}
.mark{fill:currentColor}.line{stroke:currentColor;stroke-width:2;fill:none}.band{fill:currentColor;opacity:.14}
`;

const escaped = (text: string) => printable(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export type Point = readonly [x: number, y: number];

const rounded = (value: number) => Number(value.toFixed(1));

export const text = ([x, y]: Point, content: string, anchor = 'start', look = ''): string =>
  `<text x="${rounded(x)}" y="${rounded(y)}" dy=".35em" text-anchor="${anchor}" class="${look}">${escaped(content)}</text>`;

export const line = (points: readonly Point[], look: string): string =>
  `<polyline points="${points.flat().map(rounded).join(' ')}" class="${look}"/>`;

export const segment = (from: Point, to: Point, look: string): string => line([from, to], look);

export const shade = ([left, top]: Point, [right, bottom]: Point): string =>
  `<path d="M${rounded(left)} ${top}H${rounded(right)}V${bottom}H${rounded(left)}z" class="panel"/>`;

/** Series differ by shape as well as by colour. */
const shapes = ['m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0', 'm-4-4h8v8h-8z', 'm0-5.5l5.5 9.5h-11z'];

export const mark = ([x, y]: Point, series: number): string =>
  `<path d="M${rounded(x)} ${rounded(y)}${shapes[series]}" class="mark s${series}"/>`;

export interface Heading {
  title: string;
  caption: string;
}

/** A whole chart. `series` names up to three, and makes a legend if there are several. */
export function svg({ title, caption }: Heading, series: string[], height: number, body: string[]): string {
  const legend = series.flatMap((name, index) => {
    const x = MARGIN + series.slice(0, index).join('').length * CHARACTER + 40 * index;
    return [mark([x + 5, 72], index), text([x + 16, 72], name)];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>${escaped(title)}</title>`,
    `<style>${style}</style>`,
    `<rect width="${WIDTH}" height="${height}" rx="8" class="ground"/>`,
    text([MARGIN, 26], title, 'start', 'title'),
    text([MARGIN, 48], caption, 'start', 'soft'),
    ...(series.length > 1 ? legend : []),
    ...body,
    '</svg>\n',
  ].join('\n');
}
