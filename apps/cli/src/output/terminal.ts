const { stdout } = process;
const coloured = stdout.isTTY && stdout.hasColors();
// It is slow to load, and a pipe needs no wrapping.
const wrap = stdout.isTTY ? (require('wrap-ansi') as typeof import('wrap-ansi')).default : undefined;

/** Longer lines are hard to read, however wide the window. */
const width = Math.min(stdout.columns || 80, 110);

const style = (on: number, off: number) => (text: string) =>
  coloured ? `\x1b[${on}m${text}\x1b[${off}m` : text;

export const bold = style(1, 22);
export const dim = style(2, 22);
export const red = style(31, 39);
export const green = style(32, 39);
export const yellow = style(33, 39);
export const cyan = style(36, 39);

/** Wrapped sentences need a mark to tell them apart; in a pipe each has its line. */
export const bullet = wrap ? '• ' : '';

/** `text` after a dim `lead`: one line in a pipe, and on a terminal wrapped to hang under itself. */
export function hanging(lead: string, text: string): string {
  const lines = wrap ? wrap(text, Math.max(width - lead.length, 10), { hard: true }) : text;
  return dim(lead) + lines.replaceAll('\n', `\n${' '.repeat(lead.length)}`);
}

/** Blocks of lines, with a blank line between those that have any. */
export const paragraphs = (...blocks: string[][]): string =>
  blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');

/** Columns under a heading row, aligned right but for the one with names. */
export function table(rows: string[][], names: number): string[] {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]!.length), 0),
  );
  return rows.map((row, index) => {
    const cells = row.map((cell, column) => cell[column === names ? 'padEnd' : 'padStart'](widths[column]!));
    const line = cells.join('  ').trimEnd();
    return index === 0 ? bold(line) : line;
  });
}
