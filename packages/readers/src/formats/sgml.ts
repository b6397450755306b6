import { dateInPath } from '../dates/date-in-path.js';
import { parseDate } from '../dates/parse-date.js';
import { decodeText } from '../decode-text.js';
import { checkLimit } from '../limits.js';
import { oneLine } from '../one-line.js';
import { ReadError } from '../read-error.js';
import type { Draft, Reader } from '../types.js';

const entities = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

/** TREC newswire, as in DUC and TAC. */
export const readSgml: Reader = (bytes, options) => {
  const source = decodeText(bytes, options);
  const docs = elements(source, 'DOC');
  if (docs.length === 0 || docs.length !== source.match(/<DOC[\s>]/gi)?.length) {
    throw new ReadError(options.name, 'is not TREC SGML with each <DOC> closed; name its format with --from');
  }
  checkLimit('documents', docs.length, options.name);
  return docs.map((doc, i) => {
    const docno = field(doc, 'DOCNO') || /^<DOC[^>]*\sid="([^"]+)"/i.exec(doc)?.[1] || String(i + 1);
    return { ...draftOf(doc, docno), key: docs.length > 1 ? docno : undefined, place: docno };
  });
};

function draftOf(doc: string, docno: string): Draft {
  const body = elements(doc, 'TEXT').join('\n\n');
  const prose = body
    .split(/(?=<ANNOTATION>)|(?<=<\/ANNOTATION>)/i)
    .filter((part) => !/^<ANNOTATION>/i.test(part));
  const paragraphs = prose
    .join(' ')
    .split(/<\/?P>|\n\t|\n\s*\n/i)
    .map(untag);
  return {
    text: paragraphs.filter(Boolean).join('\n\n'),
    title: field(doc, 'HEADLINE|HEAD|HL|TITLE'),
    // TREC's own dates put the month first.
    date: dateInPath(docno) ?? parseDate(field(doc, 'DATE_TIME|DATE'), 'mdy'),
  };
}

/** Each closed element with one of these names, tags included. One pass, whatever is left unclosed. */
function elements(source: string, names: string): string[] {
  const found: string[] = [];
  let start: number | undefined;
  for (const tag of source.matchAll(new RegExp(`<(/?)(?:${names})(?:\\s[^<>]*)?>`, 'gi'))) {
    if (tag[1] && start !== undefined) found.push(source.slice(start, tag.index + tag[0].length));
    start = tag[1] ? undefined : tag.index;
  }
  return found;
}

const field = (doc: string, names: string) => untag(elements(doc, names)[0] ?? '');

function untag(markup: string): string {
  return oneLine(markup.replace(/<[^<>]+>/g, ' ').replace(/&(#\d{1,6}|#x[\da-f]{1,5}|\w+);/gi, character));
}

/** Any other entity in newswire is a typesetting code. */
function character(_: string, name: string): string {
  return name[0] === '#'
    ? String.fromCodePoint(Number(name.replace('#', '0')))
    : (entities.get(name.toLowerCase()) ?? ' ');
}
