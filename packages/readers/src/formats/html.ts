import { Readability } from '@mozilla/readability';
import { joinBlocks } from '../blocks.js';
import { parseDate } from '../dates/parse-date.js';
import { decodeText } from '../decode-text.js';
import { htmlBlocks } from '../markup/html-blocks.js';
import { type Page, parsePage } from '../markup/parse-page.js';
import { oneLine } from '../one-line.js';
import type { Reader } from '../types.js';
import { warnOf } from '../warn-of.js';

const furniture =
  'nav, aside, footer, dialog, [role=navigation], [role=banner], [role=contentinfo], [role=complementary]';
const dateName =
  /^(article:published_time|datepublished|(dc\.|dcterms\.|pub|publish[_-]?|citation_(publication_)?)?date|dcterms\.issued)$/i;

/** The article of a web page, as Firefox's reader view finds it. */
export const readHtml: Reader = async (bytes, options) => {
  const page = await parsePage(decodeText(bytes, options), options.name);
  const headings = [...page.querySelectorAll('h1')].map((heading) => oneLine(heading.textContent));
  const url =
    attribute(page, 'link[rel=canonical]', 'href') ?? attribute(page, 'meta[property="og:url"]', 'content');
  const metaDate = dateInMeta(page);
  for (const element of page.querySelectorAll(furniture)) element.remove();
  const timeDate = attribute(
    page,
    'time[pubdate], time[itemprop=datePublished], header time, h1 + time, h1 + * time',
    'datetime',
  );

  const paragraphs = [...page.querySelectorAll('p')].reduce(
    (sum, p) => sum + oneLine(p.textContent).length,
    0,
  );

  // The default threshold, 500 characters, makes Readability take the menus back in to pad a short report.
  const article = new Readability(page, { charThreshold: 50, keepClasses: true }).parse();
  const pageTitle = article?.title ?? '';
  const title = headings.find(
    (heading) => heading && pageTitle.startsWith(heading) && heading.length * 3 > pageTitle.length,
  );
  const blocks = htmlBlocks(article?.content ?? '', options.name);
  const date = [article?.publishedTime, metaDate, timeDate].find(
    (spelled) => spelled && parseDate(spelled, 'dmy'),
  );
  const draft = joinBlocks(blocks, title || pageTitle || headings[0]);
  if (draft.text && draft.text.length < paragraphs / 2) {
    warnOf(
      'most of the page is outside its main article, and is left out',
      [`kept ${draft.text.length} of ${paragraphs} characters`],
      options,
    );
  }
  return [{ ...draft, date: date ?? undefined, url }];
};

function attribute(page: Page, selector: string, name: string): string | undefined {
  return page.querySelector(selector)?.getAttribute(name) ?? undefined;
}

function dateInMeta(page: Page): string | undefined {
  const isDate = (meta: Page['body']) =>
    ['name', 'property', 'itemprop'].some((key) => dateName.test(meta.getAttribute(key) ?? ''));
  return [...page.querySelectorAll('meta')].find(isDate)?.getAttribute('content') ?? undefined;
}
