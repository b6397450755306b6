import { calendarDay } from './parse-date.js';

const yearFirst = /(?<!\d)((?:19|20)\d\d)([-_./\\]?)(\d\d)\2(\d\d)(?!\d)/g;

/** The last date in a path, which is the nearest to the file. Only year-first spellings are safe to take. */
export function dateInPath(path: string): string | undefined {
  const days = [...path.matchAll(yearFirst)].map(([, year, , month, day]) =>
    calendarDay(year!, month!, day!),
  );
  return days.findLast(Boolean);
}
