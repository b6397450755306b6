import { checkDocuments } from '../check-documents.js';
import type { Document } from '../types.js';
import { fingerprint } from './fingerprint.js';
import { laterId, requote, spareId } from './ids.js';
import { revised } from './revisions.js';
import type { Story } from './story.js';

/** A document without the fields that a story, or a caller, keeps beside it. */
export const bare = ({ id, text, title, date, url }: Document): Document => ({
  id,
  ...(title && { title }),
  ...(date && { date }),
  ...(url && { url }),
  text,
});

/** The documents whose text the story has never held, each text once, and the files whose edit was undone. */
export function unseen(story: Story, documents: readonly Document[]): Document[] {
  checkDocuments({ documents });
  const texts = new Map(story.documents.map(({ id, text }) => [text, id]));
  const current = new Map(story.documents.map(({ id, text }) => [id, text]));
  const forgotten = new Set(story.forgotten);
  return documents.filter(({ id, text }) => {
    const holder = texts.get(text);
    if (holder !== undefined)
      return laterId(holder) === id && revised(text, current.get(id) ?? '').sentences.size > 0;
    if (!/[\p{L}\p{N}]/u.test(text)) return false;
    texts.set(text, id);
    return forgotten.size === 0 || !forgotten.has(fingerprint(text));
  });
}

/** Frees the ids of `documents`. The newcomer keeps its id, since that names the file as it is now. */
export function makeWay(story: Story, documents: readonly Document[]): Story {
  const wanted = new Set(documents.map(({ id }) => id));
  const taken = new Set([...wanted, ...story.documents.map(({ id }) => id)]);
  const ids = new Map(
    story.documents.filter(({ id }) => wanted.has(id)).map(({ id }) => [id, spareId(id, 'earlier', taken)]),
  );
  return {
    ...story,
    documents: story.documents.map((document) => ({ ...document, id: ids.get(document.id) ?? document.id })),
    runs: story.runs.map((run) => ({ ...run, ...requote(run, ids) })),
  };
}

/** The story with unseen documents added, as yet unread. */
export function admit(story: Story, added: readonly Document[], seen: string): Story {
  const { documents, ...rest } = makeWay(story, added);
  const newcomers = added.map((document) => ({ ...bare(document), seen, read: false }));
  return { ...story, ...rest, documents: [...documents, ...newcomers] };
}
