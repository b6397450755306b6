import { joinBlocks } from '../blocks.js';
import { citationOf, type Fields, fieldNames, pick } from '../fields.js';
import type { Draft } from '../types.js';

/** A JSON object or a table row as a draft. `number` is its key if it has no id. */
export function recordDraft(fields: Fields, textField: string, number: number, place: string): Draft {
  return {
    ...citationOf(fields),
    text: (pick(fields, [textField]) ?? '').replace(/\r\n?/g, '\n'),
    key: pick(fields, fieldNames.key) ?? String(number),
    place,
  };
}

/** A block at the start, or a break after a sentence. A text that only mentions a tag has neither. */
const markup = /^\s*<(p|div|h[1-6]|article|figure|ul|!-- wp:\w+)[\s>]|[.!?] ?<(br ?\/?|\/p)>/i;

/** Exports from blogs and review sites hold HTML in the text field. */
export async function withoutMarkup(drafts: Draft[], name: string): Promise<Draft[]> {
  for (const draft of drafts) {
    if (!markup.test(draft.text)) continue;
    const { htmlBlocks } = await import('../markup/html-blocks.js');
    Object.assign(draft, joinBlocks(htmlBlocks(draft.text, name), draft.title));
  }
  return drafts;
}
