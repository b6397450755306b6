import { InputError, shown } from './errors.js';
import type { Document } from './types.js';

const isoDate = /^\d{4}(?:-\d\d(?:-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?)?)?$/;

/** A date in milliseconds. A time with no zone is read as UTC, so that every machine agrees. */
export const timeOf = (date: string): number =>
  Date.parse(/:\d\d(?:\.\d+)?$/.test(date) && !/[+-]\d\d:\d\d$/.test(date) ? `${date}Z` : date);

/** Whether a value is an ISO 8601 date. `Date.parse` alone would take 30 February for a day in March. */
export const isDate = (date: unknown): date is string =>
  typeof date === 'string' &&
  isoDate.test(date) &&
  !Number.isNaN(timeOf(date)) &&
  new Date(date.slice(0, 10)).toISOString().startsWith(date.slice(0, 10));

/** Input often comes from JSON, which types do not guard. */
export function checkDocuments(lists: Record<string, readonly Document[]>): void {
  const ids = new Set<string>();
  for (const [name, documents] of Object.entries(lists)) {
    if (!Array.isArray(documents)) throw new InputError(`${name} must be an array; got ${shown(documents)}`);
    for (const [index, document] of documents.entries()) {
      const expect = (holds: boolean, field: keyof Document, what: string) => {
        if (!holds)
          throw new InputError(`${name}[${index}].${field} must be ${what}; got ${shown(document?.[field])}`);
      };
      for (const field of ['id', 'text'] as const)
        expect(typeof document?.[field] === 'string', field, 'a string');
      for (const field of ['title', 'url'] as const)
        expect(typeof (document[field] ?? '') === 'string', field, 'a string');
      const { id, date } = document;
      expect(date == null || isDate(date), 'date', 'an ISO 8601 date such as 2026-03-02');
      if (ids.has(id)) throw new InputError(`two documents have the id ${shown(id)}; each needs its own`);
      ids.add(id);
    }
  }
}
