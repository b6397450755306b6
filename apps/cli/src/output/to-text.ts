import { type Cited, type Outline, outline, printable, type Summary } from '@infodist/core';
import { splitAround } from './split-around.js';
import { bold, bullet, cyan, dim, green, hanging, paragraphs, red, yellow } from './terminal.js';

interface TextOptions {
  explain?: boolean;
  bare?: boolean;
  /** Whether to put "..." between sentences, as the `phrases` method does. */
  ellipses?: boolean;
}

function cited({ text, source }: Cited, words = '', colour = bold): string {
  const [before, marked, after] = splitAround(printable(text), words);
  return `${before}${marked && colour(marked)}${after} ${cyan(`[${source}]`)}`;
}

const changeLines = ({ label, from, to, before, after }: Outline['changes'][number]) => [
  hanging('  ', yellow(printable(label))),
  hanging('    was  ', cited(before, from, red)),
  hanging('    now  ', cited(after, to, green)),
];

function sourceLine({ number, id, title, date, url }: Outline['sources'][number]): string {
  const details = [date, title && id, url].flatMap((detail) => (detail ? dim(printable(detail)) : []));
  return hanging(`  [${number}] `, [printable(title ?? id), ...details].join(dim(' · ')));
}

const section = (heading: string, lines: string[]) => (lines.length > 0 ? [bold(heading), ...lines] : []);

/** The sentences come first, one a line, and a blank line parts them from all else. */
export function toText(summary: Summary, { explain, bare, ellipses }: TextOptions): string {
  const { sentences, changes, moreChanges, sources, note } = outline(summary);
  if (bare) return paragraphs(sentences.map(({ text }) => printable(text)));
  const lines = sentences.flatMap(({ why, ...quote }, index) => [
    ...(ellipses && index > 0 ? [dim('...')] : []),
    hanging(bullet, cited(quote)),
    ...(explain && why ? [hanging('    ↳ ', dim(printable(why)))] : []),
  ]);
  return paragraphs(
    lines,
    section('Possible changes', [
      ...changes.flatMap(changeLines),
      ...(moreChanges ? [`  ${moreChanges}`] : []),
    ]),
    section('Sources', sources.map(sourceLine)),
    note ? [note] : [],
  );
}
