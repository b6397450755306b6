import type { Run } from './story.js';

/** The first of "a.txt (earlier)", "a.txt (earlier 2)", … that is not taken. It is taken from then on. */
export function spareId(id: string, note: string, taken: Set<string>): string {
  let spare = `${id} (${note})`;
  for (let count = 2; taken.has(spare); count++) spare = `${id} (${note} ${count})`;
  taken.add(spare);
  return spare;
}

/** The id of the file that a document is an earlier text of, if it is one. */
export const laterId = (id: string): string | undefined => /^(.*) \(earlier(?: \d+)?\)$/s.exec(id)?.[1];

/** The same quotes, with their documents renamed as `ids` says. */
export function requote(
  { sentences, changes = [] }: Pick<Run, 'sentences'> & Partial<Run>,
  ids: Map<string, string>,
) {
  const renamed = <Item extends { document: string }>(quote: Item): Item => ({
    ...quote,
    document: ids.get(quote.document) ?? quote.document,
  });
  return {
    sentences: sentences.map(renamed),
    changes: changes.map((change) => ({
      ...change,
      before: renamed(change.before),
      after: renamed(change.after),
    })),
  };
}
