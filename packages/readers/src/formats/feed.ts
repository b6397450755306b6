import { joinBlocks } from '../blocks.js';
import { decodeText } from '../decode-text.js';
import { type Fields, pick } from '../fields.js';
import { checkLimit } from '../limits.js';
import { htmlBlocks } from '../markup/html-blocks.js';
import { type Attributes, scanMarkup } from '../markup/scan-markup.js';
import { ReadError } from '../read-error.js';
import type { Draft, Reader } from '../types.js';
import { readSgml } from './sgml.js';

const textTags = ['content:encoded', 'content', 'description', 'summary', 'media:description', 'title'];

/** RSS 0.9 to 2.0 and Atom. An item with nothing but a title has that as its text. */
export const readFeed: Reader = (bytes, options) => {
  const { name } = options;
  const source = decodeText(bytes, options);
  // Copies of TREC files often end in .xml too.
  if (/^\s*(<\?xml[^>]*>\s*)?<DOC[\s>]/.test(source)) return readSgml(bytes, options);
  const drafts: Draft[] = [];
  let item: { fields: Fields; depth: number } | undefined;
  let field: { attributes: Attributes; start: number; text: string; hasTags?: boolean } | undefined;
  let isAtom = false;
  scanMarkup(source, 'xml', name, {
    open(tag, attributes, depth, start) {
      if (depth === 1) {
        isAtom = plain(tag) === 'feed';
        if (!/^(rss|feed|rdf:rdf)$/.test(plain(tag))) throw notAFeed(name);
      } else if (field) field.hasTags = true;
      else if (item) field = { attributes, start, text: '' };
      else if (/^(item|entry)$/.test(plain(tag))) item = { fields: new Map(), depth };
    },
    text(text) {
      if (field) field.text += text;
    },
    close(tag, depth, end) {
      if (item && field && depth === item.depth + 1) {
        const { attributes, start, text, hasTags } = field;
        const { rel = 'alternate', href, type = isAtom ? 'text' : '' } = attributes;
        const content = hasTags ? source.slice(start, end) : text;
        // RSS does not say whether a field is HTML.
        const isHtml =
          hasTags || type.includes('html') || (!type && /&#?\w+;|<(\/|br|p\b|img)/i.test(content));
        const value =
          isHtml && textTags.includes(plain(tag))
            ? joinBlocks(htmlBlocks(content, name), pick(item.fields, ['title'])).text
            : text;
        if (rel === 'alternate' && !item.fields.get(plain(tag)))
          item.fields.set(plain(tag), href ?? value.trim());
        field = undefined;
      } else if (depth === item?.depth) {
        checkLimit('documents', drafts.push(draftOf(item.fields, drafts.length + 1)), name);
        item = undefined;
      }
    },
  });
  return drafts;
};

const plain = (tag: string) => tag.toLowerCase().replace(/^(atom|a10):/, '');

const notAFeed = (name: string) =>
  new ReadError(name, 'is not an RSS or Atom feed; name its format with --from');

function draftOf(fields: Fields, number: number): Draft {
  return {
    text: pick(fields, textTags) ?? '',
    title: pick(fields, ['title', 'dc:title']),
    date: pick(fields, ['pubdate', 'published', 'dc:date', 'issued', 'updated']),
    url: pick(fields, ['link', 'guid', 'id']),
    key: pick(fields, ['guid', 'id', 'link']) ?? String(number),
    place: `item ${number}`,
  };
}
