import { type Block, endsSentence } from '../blocks.js';
import { commonest, type Line } from './page-lines.js';

export interface Paragraph {
  lines: string[];
  kind?: Block['kind'];
}

/** Word processors draw bullets from symbol fonts, whose characters are in the private use area. */
const bullet = /^[•◦▪■●○‣⁃·\p{Co}]\s*/u;
const listMark = /^(?:\d{1,2}[.)]|[-–*])\s+/;

const startsLowerCase = ({ text }: Line) => /^\p{Ll}/u.test(text);

/**
 * A PDF file has no paragraphs, only placed lines. Where in doubt they are joined: a break that is missed
 * after a full stop is found again as a sentence end, but a false one cuts a sentence in two.
 */
export function paragraphsOf(lines: Line[]): Paragraph[] {
  const bodySize = commonest(lines, ({ size }) => size) ?? 0;
  const leading = commonest(lines, (line, i) => leadingOf(lines[i - 1], line)) ?? 1.2;
  const hasCodeFont = !commonest(lines, ({ isMonospaced }) => isMonospaced);
  const paragraphs: Paragraph[] = [];
  // The last paragraph in each size of type, so that one can go on past a footnote or a caption.
  const latest = new Map<number, { paragraph: Paragraph; end: number }>();
  let lastHeadingOrTable = -1;

  const continues = (end: number, i: number): boolean => {
    const [last, line] = [lines[end]!, lines[i]!];
    const isOpen = !endsSentence(last.text);
    if (bullet.test(line.text)) return false;
    const isNear = end === i - 1 && (leadingOf(last, line) ?? Infinity) <= 1.2 * Math.max(leading, 1.15);
    const isShort = line.size <= bodySize && endsEarly(lines, end, line);
    if (listMark.test(line.text) && (isShort || !isOpen || listMark.test(last.text))) return false;
    if (isOpen && startsLowerCase(line)) return isNear || line.size === bodySize;
    // A first line is indented against the lines on both sides of it.
    const isIndented = [last, lines[i + 1]].every(
      (other) => other && line.left - other.left > 0.8 * line.size,
    );
    const isBoldHeading = line.font && line.font !== last.font && last.font === lines[i + 1]?.font;
    if (isShort || (isNear ? isIndented && line.size === bodySize : isBoldHeading)) return false;
    const isNewColumn = line.page !== last.page || line.baseline < last.baseline;
    return isNear || (isNewColumn && isOpen && line.size === bodySize && end > lastHeadingOrTable);
  };

  for (const [i, line] of lines.entries()) {
    const isCode = hasCodeFont && line.isMonospaced && looksLikeCode(line.text);
    const isTable = isRow(line) && (isRow(lines[i - 1]) || isRow(lines[i + 1]));
    if (isCode || isTable || line.size > bodySize) lastHeadingOrTable = i;
    if (isCode || isTable) {
      for (const cell of line.text.split('\t')) paragraphs.push({ lines: [cell], kind: 'aside' });
      continue;
    }
    const previous = latest.get(line.size);
    let paragraph = previous && continues(previous.end, i) ? previous.paragraph : undefined;
    if (paragraph) paragraph.lines.push(line.text);
    else {
      const isTitle = i === 0 && line.size > 1.15 * bodySize;
      const text = line.text.replace(bullet, '').replace(listMark, '');
      paragraph = { lines: [text], kind: isTitle ? 'title' : undefined };
      paragraphs.push(paragraph);
    }
    latest.set(line.size, { paragraph, end: i });
  }
  return paragraphs;
}

/** The step down from one line to the next, in ems. */
function leadingOf(above: Line | undefined, line: Line): number | undefined {
  if (above?.page !== line.page || above.size !== line.size || above.baseline >= line.baseline)
    return undefined;
  return Math.round((20 * (line.baseline - above.baseline)) / line.size) / 20;
}

/** Whether the next line's first word would easily have fitted, going by the lines around in the column. */
function endsEarly(lines: Line[], at: number, next: Line): boolean {
  const line = lines[at]!;
  const width = line.right - line.left;
  const column = lines
    .slice(Math.max(0, at - 4), at + 5)
    .filter(({ left, size }) => size === line.size && Math.abs(left - line.left) < 4 * size);
  const columnWidth = Math.max(...column.map(({ right }) => right)) - line.left;
  const word = (next.right - next.left) * (/^\S*/.exec(next.text)![0].length / next.text.length);
  return width + word < 0.8 * columnWidth;
}

/** Short cells with wide gaps between. */
function isRow(line: Line | undefined): boolean {
  const cells = line?.text.replace(bullet, '').replace(listMark, '').split('\t') ?? [];
  return cells.length > 1 && cells.every((cell) => cell.length < 30);
}

/** Chinese type is monospaced too, and so is a quoted typescript. */
const looksLikeCode = (text: string) => /^[\t -~]*$/.test(text) && !/^(?:[\w'",.;:?!-]+ ){6}/.test(text);
