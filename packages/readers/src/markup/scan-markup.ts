import { Parser } from 'htmlparser2';
import { checkLimit } from '../limits.js';
import { ReadError } from '../read-error.js';

export type Attributes = Record<string, string>;

/** `depth` is 1 for the root. `offset` is where the element's content starts, or ends, in the source. */
export interface Visitor {
  open?(tag: string, attributes: Attributes, depth: number, offset: number): void;
  text?(text: string): void;
  close?(tag: string, depth: number, offset: number): void;
  /** True for an element to pass over with all that it holds. */
  skip?(tag: string, attributes: Attributes): boolean;
}

/** Streams markup within the limits. Entities that a file declares for itself are never expanded. */
export function scanMarkup(source: string, syntax: 'html' | 'xml', name: string, visitor: Visitor): void {
  let depth = 0;
  let nodes = 0;
  let skipped = 0;
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        checkLimit('nesting', ++depth, name);
        checkLimit('nodes', ++nodes, name);
        if (skipped || visitor.skip?.(tag, attributes)) skipped++;
        else visitor.open?.(tag, attributes, depth, parser.endIndex + 1);
      },
      ontext(text) {
        checkLimit('nodes', ++nodes, name);
        if (!skipped) visitor.text?.(text);
      },
      onclosetag(tag) {
        if (skipped) skipped--;
        else visitor.close?.(tag, depth, parser.startIndex);
        depth--;
      },
    },
    { xmlMode: syntax === 'xml', recognizeSelfClosing: true },
  );
  parser.write(source);
  if (syntax === 'xml' && depth > 0) throw new ReadError(name, 'is damaged: its XML is cut short');
  parser.end();
}
