import { type Block, joinBlocks } from '../blocks.js';
import { dateInPath } from '../dates/date-in-path.js';
import { decodeText } from '../decode-text.js';
import { scanMarkup } from '../markup/scan-markup.js';
import { ReadError } from '../read-error.js';
import type { Reader } from '../types.js';
import { unzip } from '../unzip.js';

const parts = /^(word\/(document\d?|footnotes|endnotes|styles)|docProps\/core)\.xml$/;

/** Deleted and moved text, earlier formatting, ruby glosses, tab stops, and a text box's second copy. */
const unread = new Set([
  'w:del',
  'w:moveFrom',
  'w:pPrChange',
  'w:rPrChange',
  'w:rt',
  'w:tabs',
  'mc:Fallback',
]);
const characters = new Map(
  Object.entries({ 'w:tab': ' ', 'w:br': '\n', 'w:cr': '\n', 'w:noBreakHyphen': '-' }),
);

/** A Word file's body, then its notes. The XML is streamed, so memory follows the text and not the markup. */
export const readDocx: Reader = (bytes, { name }) => {
  // Word wraps an encrypted DOCX file in the container of the old format.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new ReadError(name, 'is encrypted, or in the old .doc format; save it as DOCX without a password');
  }
  const files = unzip(bytes, parts, name);
  const xml = (path: string) => decodeText(files.get(path) ?? new Uint8Array(), { name });
  const body = [...files.keys()].find((path) => path.startsWith('word/document'));
  if (!body) throw new ReadError(name, 'is damaged, or is not a DOCX file; name its format with --from');

  const styles = styleNames(xml('word/styles.xml'), name);
  const blocks = [body, 'word/footnotes.xml', 'word/endnotes.xml'].flatMap((path) =>
    paragraphs(xml(path), styles, name),
  );
  const properties = textByTag(xml('docProps/core.xml'), name);
  const { text, title = properties.get('dc:title') } = joinBlocks(blocks);
  return [{ text, title, date: dateInPath(name) ?? properties.get('dcterms:created') }];
};

function paragraphs(xml: string, styles: Map<string, string>, name: string): Block[] {
  const blocks: Block[] = [];
  // A text box puts paragraphs inside a paragraph.
  const open: { text: string; style: string }[] = [];
  let tables = 0;
  let isText = false;
  let isHidden = false;
  scanMarkup(xml, 'xml', name, {
    skip: (tag) => unread.has(tag),
    open(tag, { 'w:val': value = '' }) {
      const paragraph = open.at(-1);
      isText = tag === 'w:t' || tag === 'm:t';
      if (tag === 'w:p') open.push({ text: '', style: '' });
      else if (tag === 'w:tbl') tables++;
      else if (tag === 'w:r') isHidden = false;
      else if (tag === 'w:vanish') isHidden = !/^(0|false|off)$/.test(value);
      else if (paragraph && tag === 'w:pStyle') paragraph.style = styles.get(value) ?? value;
      else if (paragraph) paragraph.text += characters.get(tag) ?? '';
    },
    text(text) {
      if (isText && !isHidden && open.length > 0) open.at(-1)!.text += text;
    },
    close(tag) {
      isText = false;
      if (tag === 'w:tbl') tables--;
      if (tag !== 'w:p') return;
      const { text, style } = open.pop()!;
      if (!text || /\bcode$|^code ?block|preformatted|^toc ?\d/i.test(style)) return;
      blocks.push({
        text,
        kind: /^(title|heading ?1)$/i.test(style) ? 'title' : tables ? 'aside' : undefined,
      });
    },
  });
  return blocks;
}

/** A style's id is in the author's language; its name is in English. */
function styleNames(xml: string, name: string): Map<string, string> {
  const names = new Map<string, string>();
  let id = '';
  scanMarkup(xml, 'xml', name, {
    open(tag, attributes) {
      id = attributes['w:styleId'] ?? id;
      if (tag === 'w:name') names.set(id, attributes['w:val'] ?? '');
    },
  });
  return names;
}

function textByTag(xml: string, name: string): Map<string, string> {
  const texts = new Map<string, string>();
  let current = '';
  scanMarkup(xml, 'xml', name, {
    open(tag) {
      current = tag;
    },
    text: (text) => texts.set(current, (texts.get(current) ?? '') + text),
  });
  return texts;
}
