import { type Cited, type Outline, outline, printable, type Summary } from '@infodist/core';
import styles from './report.css';
import { splitAround } from './split-around.js';

interface HtmlOptions {
  /** The text that quotes point into, by document. */
  texts: Map<string, string>;
  explain?: boolean;
}

const literal = (text: string) => printable(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const literalLines = (text: string) => text.split('\n').map(literal).join('\n');

/** One summary with its sources. `prefix` keeps its anchors apart from those of others on the page. */
function sectionOf(summary: Summary, prefix: string, { texts, explain }: HtmlOptions): string {
  const { sentences, changes, moreChanges, sources, note } = outline(summary);
  const quotes = new Map(sources.map(({ number }) => [number, [] as Cited[]]));
  const anchor = ({ source, start }: Cited) => `${prefix}-${source}-${start}`;

  function link(quote: Cited, words = '', tag = ''): string {
    quotes.get(quote.source)!.push(quote);
    const [before, marked, after] = splitAround(quote.text, words).map(literal);
    const text = `${before}${marked && `<${tag}>${marked}</${tag}>`}${after}`;
    return `<a class="quote" href="#${anchor(quote)}">${text}&nbsp;<span class="number">${quote.source}</span></a>`;
  }

  function markedText(text: string, cited: Cited[]): string {
    const spans = [...new Map(cited.map((quote) => [quote.start, quote])).values()].sort(
      (a, b) => a.start - b.start,
    );
    let at = 0;
    const upTo = (end: number) => {
      const piece = text.slice(at, end);
      at = Math.max(at, end);
      return literalLines(piece);
    };
    const marked = spans.map(
      (quote) => `${upTo(quote.start)}<mark id="${anchor(quote)}">${upTo(quote.end)}</mark>`,
    );
    return marked.join('') + upTo(text.length);
  }

  const sentenceItem = ({ why, ...quote }: Outline['sentences'][number]) =>
    `<li dir="auto">${link(quote)}${explain && why ? `<small>${literal(why)}</small>` : ''}</li>`;

  const changeCard = ({ label, from, to, before, after }: Outline['changes'][number]) =>
    `<article><h4>${literal(label)}</h4><dl>
<dt>Was</dt><dd dir="auto">${link(before, from, 'del')}</dd>
<dt>Now</dt><dd dir="auto">${link(after, to, 'ins')}</dd></dl></article>`;

  function sourceCard({ number, id, title, date, url }: Outline['sources'][number]): string {
    const name = literal(title ?? id);
    const heading = url ? `<a href="${literal(url)}" rel="noreferrer">${name}</a>` : name;
    return `<article><h4 dir="auto"><span class="number">${number}</span> ${heading}</h4>
<small>${literal([date, title && id].filter(Boolean).join(' · '))}</small>
<p class="text">${markedText(texts.get(id) ?? '', quotes.get(number)!)}</p></article>`;
  }

  // The sources come last, since they mark what the links before them have cited.
  return [
    sentences.length > 0 && `<ul class="summary">\n${sentences.map(sentenceItem).join('\n')}\n</ul>`,
    note && `<p class="note">${note}</p>`,
    changes.length > 0 && '<h3>Possible changes</h3>',
    ...changes.map(changeCard),
    moreChanges && `<p class="note">${moreChanges}</p>`,
    sources.length > 0 && '<h3>Sources</h3>',
    ...sources.map(sourceCard),
  ]
    .filter(Boolean)
    .join('\n');
}

/** A page that needs no other file and runs no script. A summary with a `time` is headed by it. */
export function toHtml(
  title: string,
  summaries: (Summary & { time?: string })[],
  options: HtmlOptions,
): string {
  const sections = summaries.map(
    ({ time, ...summary }, index) =>
      `<section>${time ? `<h2>${literal(time)}</h2>` : ''}\n${sectionOf(summary, `s${index + 1}`, options)}\n</section>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${styles}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${sections.join('\n')}
</main>
</body>
</html>
`;
}
