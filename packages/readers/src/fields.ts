/** The names that files give to each part of a document, likeliest first. */
const names = {
  text: 'text body content fulltext articletext articlebody bodytext contenttext contenthtml',
  likelyText: 'article story message comment review abstract description summary',
  title: 'title headline subject heading',
  date: 'date published publishedat datepublished publisheddate publishedon publishdate publicationdate pubdate created createdat datetime timestamp updated updatedat',
  url: 'url link permalink weburl sourceurl canonicalurl href',
  key: 'id docid documentid articleid docno guid uuid',
};

export const fieldNames = Object.fromEntries(
  Object.entries(names).map(([part, list]) => [part, list.split(' ')]),
) as Record<keyof typeof names, string[]>;

/** "Published At", "published_at" and "publishedAt" are one name. */
export const foldName = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '');

/** Fields by their folded names. */
export type Fields = Map<string, unknown>;

/** The first of the named fields that holds a value. */
export function pick(fields: Fields, candidates: string[]): string | undefined {
  for (const name of candidates) {
    const value = fields.get(name);
    if (typeof value === 'number' || (typeof value === 'string' && /\S/.test(value))) return String(value);
  }
  return undefined;
}

export const citationOf = (fields: Fields) => ({
  title: pick(fields, fieldNames.title),
  date: pick(fields, fieldNames.date),
  url: pick(fields, fieldNames.url),
});
