import type { parseHTML } from 'linkedom/worker';
import { checkLimit } from '../limits.js';
import { scanMarkup } from './scan-markup.js';

export type Page = ReturnType<typeof parseHTML>['document'];

const frame = new Set(['html', 'head', 'body']);

/**
 * A DOM for Readability. Browsers supply a missing `html`, `head` or `body` and fold the case of
 * attributes. linkedom's parser does neither, so the tree is built here, and measured as it grows.
 */
export async function parsePage(source: string, name: string): Promise<Page> {
  // The build that asks for no canvas package cannot be loaded by `require`.
  const { parseHTML } = await import('linkedom/worker');
  const { document } = parseHTML('<!doctype html><html><head></head><body></body></html>');
  const open = [document.body];
  let elements = 0;
  let text = '';
  const endText = () => {
    if (text) open.at(-1)!.appendChild(document.createTextNode(text));
    text = '';
  };
  scanMarkup(source, 'html', name, {
    skip: (tag) => tag === 'svg' || tag === 'style' || tag === 'template',
    open(tag, attributes) {
      if (frame.has(tag)) return;
      checkLimit('pageElements', ++elements, name);
      endText();
      const element = document.createElement(tag);
      // linkedom searches an element's attributes each time that it sets one.
      for (const [key, value] of Object.entries(attributes).slice(0, 100)) element.setAttribute(key, value);
      (tag === 'title' ? document.head : open.at(-1)!).appendChild(element);
      open.push(element);
    },
    text(piece) {
      text += piece;
    },
    close(tag) {
      endText();
      if (!frame.has(tag)) open.pop();
    },
  });
  endText();
  return document;
}
