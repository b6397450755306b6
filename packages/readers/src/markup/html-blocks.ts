import { type Block, endsSentence } from '../blocks.js';
import { type Attributes, scanMarkup } from './scan-markup.js';

const tags = (list: string) => new Set(list.split(' '));

const blockTags = tags(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul',
);
const unreadTags = tags(
  'annotation button iframe noscript rp rt script select style svg template textarea title',
);

/** `<pre>` holds bulletins and letters as well as code. Half or more of those is in paragraphs of sentences. */
function isPreformattedProse(text: string): boolean {
  const prose = text.split(/\n\s*\n/).filter(endsSentence);
  return 2 * prose.join('').length >= text.trim().length;
}

/** The text that a reader sees in some HTML, without its code. */
export function htmlBlocks(html: string, name: string): Block[] {
  const blocks: (Block & { hasOwnText?: boolean; isPre?: boolean })[] = [{ text: '' }];
  const open: string[] = [];
  const endBlockAt = (tag: string) => {
    if (!blockTags.has(tag)) return;
    if (!blocks.at(-1)!.text.trim()) blocks.pop();
    blocks.push({
      text: '',
      kind: open.includes('h1') ? 'title' : open.includes('table') ? 'aside' : undefined,
      isPre: open.includes('pre'),
    });
  };
  const isNoteMark = (tag: string, attributes: Attributes) =>
    tag === 'a' &&
    (open.at(-1) === 'sup' || /footnote-?(ref|anc)|noteref/.test(`${attributes.class} ${attributes.role}`));
  scanMarkup(html, 'html', name, {
    skip(tag, attributes) {
      const isCode = tag === 'code' && open.includes('pre');
      return unreadTags.has(tag) || isCode || 'hidden' in attributes || isNoteMark(tag, attributes);
    },
    open(tag) {
      open.push(tag);
      endBlockAt(tag);
      if (tag === 'br') blocks.at(-1)!.text += '\n';
    },
    text(text) {
      const block = blocks.at(-1)!;
      block.text += block.isPre ? text : text.replaceAll('\n', ' ');
      block.hasOwnText ||= !open.includes('a') && /[\p{L}\p{N}]/u.test(text);
    },
    close(tag) {
      open.pop();
      endBlockAt(tag);
    },
  });
  // A block of nothing but links is a menu, unless it is prose.
  return blocks
    .filter(({ text, isPre }) => !isPre || isPreformattedProse(text))
    .map(({ text, kind, hasOwnText }) => ({
      text,
      kind: kind ?? (hasOwnText ? undefined : 'aside'),
    }));
}
