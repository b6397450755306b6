import { quote, ReadError } from '../read-error.js';
import type { Draft, ReadOptions } from '../types.js';
import { warnOf } from '../warn-of.js';
import { parseDate } from './parse-date.js';

/** The dates of a file's drafts, read together: one 25/03/2025 settles every 01/02/2025 beside it. */
export function readDates(drafts: Draft[], options: ReadOptions): (string | undefined)[] {
  const readings = drafts.map(({ date = '', place }) => ({
    date: date.trim(),
    place,
    dmy: parseDate(date, 'dmy'),
    mdy: parseDate(date, 'mdy'),
  }));
  const describe = ({ date, place }: (typeof readings)[number]) => quote(date) + (place ? ` (${place})` : '');
  const dayFirst = readings.some(({ dmy, mdy }) => dmy && !mdy);
  const monthFirst = readings.some(({ dmy, mdy }) => mdy && !dmy);
  const order = options.dateOrder ?? (dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy');

  const ambiguous = !order && readings.find(({ dmy, mdy }) => dmy && mdy && dmy !== mdy);
  if (ambiguous) {
    const choice = `${ambiguous.dmy} or ${ambiguous.mdy}; write it that way, or pass --date-order dmy or mdy`;
    throw new ReadError(options.name, `the date ${describe(ambiguous)} could be ${choice}`);
  }
  const unreadable = readings.filter(({ date, dmy, mdy }) => date && !dmy && !mdy);
  warnOf('not a date such as 2025-03-31, so left out', unreadable.map(describe), options);
  return readings.map((reading) => reading[order ?? 'dmy'] ?? reading.dmy ?? reading.mdy);
}
