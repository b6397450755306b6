import MarkdownIt, { type Token } from 'markdown-it';
import { type Block, joinBlocks } from '../blocks.js';
import { decodeText } from '../decode-text.js';
import { splitFrontMatter } from '../front-matter.js';
import { checkLimit, checkMatches, limits } from '../limits.js';
import { htmlBlocks } from '../markup/html-blocks.js';
import type { Reader } from '../types.js';

// Past `maxNesting` the parser drops text without a word, so our own limit must be met first.
const parser = new MarkdownIt({ html: true, maxNesting: limits.nesting + 2 });

export const readMarkdown: Reader = (bytes, options) => {
  const { name } = options;
  const draft = splitFrontMatter(decodeText(bytes, options));
  checkMatches('markdownSigns', draft.text, /[\n*_~`[<>|&\\]|[-+] /g, name);
  const tokens = parser.parse(draft.text, {});
  const blocks = tokens.flatMap((token, i): Block[] => {
    checkLimit('nesting', token.level, name);
    if (token.type === 'html_block') return htmlBlocks(token.content, name);
    if (token.type !== 'inline') return [];
    const { tag } = tokens[i - 1]!;
    const text = (token.children ?? []).map(inlineText).join('').replace(marks, '');
    return [{ text, kind: tag === 'h1' ? 'title' : tag === 'td' || tag === 'th' ? 'aside' : undefined }];
  });
  return [{ ...draft, ...joinBlocks(blocks, draft.title) }];
};

/** GitHub's marks for alerts and footnotes. A task's box stays, since ticking it is news. */
const marks = /^\[![A-Z]+\]\s|^\[\^[\w-]+\]:|\[\^[\w-]+\]/g;

function inlineText({ type, content }: Token): string {
  if (type === 'text' || type === 'code_inline') return content;
  return type.endsWith('break') || (type === 'html_inline' && /^<br\b/i.test(content)) ? '\n' : '';
}
