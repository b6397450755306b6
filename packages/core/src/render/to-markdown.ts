import type { Summary } from '../types.js';
import { type Cited, type Outline, outline } from './outline.js';
import { printable } from './printable.js';

/** Inline markup, with GitHub's mathematics and the signs by which it spots a bare link. */
const inline = /[\\`*_~[\]<>&|$@]|:(?=\/\/)|(?<=\bwww)\./gi;
/** What would start a heading, a rule or a list. */
const opening = /^[#+=-]|(?<=^\d{1,9})[.)]/;

const literal = (text: string) => printable(text).trim().replace(inline, '\\$&').replace(opening, '\\$&');

const cited = ({ text, source }: Cited) => `${literal(text)} \\[${source}\\]`;

function sourceLine({ number, id, title, date, url }: Outline['sources'][number]): string {
  const name = literal(title ?? id);
  const target = url && printable(url).replace(/[\s<>\\]/g, encodeURIComponent);
  const details = [date, title && id].flatMap((detail) => (detail ? literal(detail) : []));
  return `${number}. ${[target ? `[${name}](<${target}>)` : name, ...details].join(' · ')}`;
}

/** A summary with its possible changes and numbered sources. `explain` adds each sentence's reason. */
export function toMarkdown(summary: Summary, { explain = false } = {}): string {
  const { sentences, changes, moreChanges, sources, note } = outline(summary);
  const blocks = [
    sentences.map(({ why, ...quote }) => `- ${cited(quote)}${explain && why ? `\n  - ${literal(why)}` : ''}`),
    note ? [`*${note}*`] : [],
    changes.length > 0 ? ['### Possible changes'] : [],
    changes.map(
      ({ label, before, after }) =>
        `- **${literal(label)}**\n  - Was: ${cited(before)}\n  - Now: ${cited(after)}`,
    ),
    moreChanges ? [`*${moreChanges}*`] : [],
    sources.length > 0 ? ['### Sources'] : [],
    sources.map(sourceLine),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
