import type { Block } from '../blocks.js';
import { type Attributes, scanMarkup } from './scan-markup.js';

const tags = (list: string) => new Set(list.split(' '));

const blockTags = tags(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul',
);
const unreadTags = tags(
  'annotation button iframe noscript pre rp rt script select style svg template textarea title',
);

/** The text that a reader sees in some HTML, without its code. */
export function htmlBlocks(html: string, name: string): Block[] {
  const blocks: (Block & { hasOwnText?: boolean })[] = [{ text: '' }];
  const open: string[] = [];
  const endBlockAt = (tag: string) => {
    if (!blockTags.has(tag)) return;
    if (!blocks.at(-1)!.text.trim()) blocks.pop();
    blocks.push({
      text: '',
      kind: open.includes('h1') ? 'title' : open.includes('table') ? 'aside' : undefined,
    });
  };
  const isNoteMark = (tag: string, attributes: Attributes) =>
    tag === 'a' &&
    (open.at(-1) === 'sup' || /footnote-?(ref|anc)|noteref/.test(`${attributes.class} ${attributes.role}`));
  scanMarkup(html, 'html', name, {
    skip(tag, attributes) {
      if (tag === 'pre') endBlockAt(tag);
      return unreadTags.has(tag) || 'hidden' in attributes || isNoteMark(tag, attributes);
    },
    open(tag) {
      open.push(tag);
      endBlockAt(tag);
      if (tag === 'br') blocks.at(-1)!.text += '\n';
    },
    text(text) {
      const block = blocks.at(-1)!;
      block.text += text.replaceAll('\n', ' ');
      block.hasOwnText ||= !open.includes('a') && /[\p{L}\p{N}]/u.test(text);
    },
    close(tag) {
      open.pop();
      endBlockAt(tag);
    },
  });
  // A block of nothing but links is a menu, unless it is prose.
  return blocks.map(({ text, kind, hasOwnText }) => ({
    text,
    kind: kind ?? (hasOwnText ? undefined : 'aside'),
  }));
}
