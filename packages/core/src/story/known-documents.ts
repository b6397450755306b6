import type { Document, Quote } from '../types.js';
import { bare, makeWay } from './admit.js';
import { spareId } from './ids.js';
import { withoutRestored } from './revisions.js';
import type { Story } from './story.js';

/** A text with all but the quotes blanked, so that offsets hold. Each quote is one line, and stays one sentence. */
function excerpt(text: string, quotes: Quote[]): string {
  let kept = '';
  for (const { start, end } of quotes.toSorted((a, b) => a.start - b.start)) {
    if (start < kept.length || end > text.length) continue;
    kept = kept.padEnd(start, '\u2029') + text.slice(start, end).replace(/\s/g, ' ');
  }
  return kept;
}

/** What has been read before `documents`. Of an unread document that is an excerpt, whose id `origins` maps to the document's. */
export function readSoFar(
  story: Story,
  documents: readonly Document[] = [],
): { known: Document[]; origins: Map<string, string> } {
  const quotes = new Map(story.documents.map(({ id }) => [id, [] as Quote[]]));
  for (const quote of story.runs.flatMap(({ sentences }) => sentences))
    quotes.get(quote.document)?.push(quote);

  const taken = new Set(quotes.keys());
  const origins = new Map<string, string>();
  const known = story.documents.flatMap((document) => {
    if (document.read) return bare(document);
    const text = excerpt(document.text, quotes.get(document.id)!);
    if (text === '') return [];
    const id = spareId(document.id, 'as shown', taken);
    origins.set(id, document.id);
    return bare({ ...document, id, text });
  });
  return { known: withoutRestored(known, story, documents, origins), origins };
}

/** What the story's reader knows, to pass as `known`. No id is that of one of `documents`. */
export const knownDocuments = (story: Story, documents: readonly Document[] = []): Document[] =>
  readSoFar(makeWay(story, documents), documents).known;
