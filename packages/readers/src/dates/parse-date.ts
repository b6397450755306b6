import type { DateOrder } from '../types.js';

const months = 'january february march april may june july august september october november december'.split(
  ' ',
);
const weekday = /\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b/;
const clock =
  /(?:t|\b)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\b\.?)? ?(?:gmt|utc?|z)? ?(?:([+-]\d\d?):?(\d\d)?\b|([a-z]{3,4})$)?/;

/** The zone names of RFC 822, which feeds use. */
const zones = new Map(
  Object.entries({ edt: -4, est: -5, cdt: -5, cst: -6, mdt: -6, mst: -7, pdt: -7, pst: -8 }),
);

const pad = (value: number | string) => String(value).padStart(2, '0');

/**
 * A spelled date as ISO 8601, or undefined. `order` matters only to dates such as 01/02/2025.
 * `Date.parse` would not do: it guesses, differs between engines and reads the machine's time zone.
 */
export function parseDate(spelled: string, order: DateOrder): string | undefined {
  if (spelled.length > 80) return undefined;
  const text = spelled
    .toLowerCase()
    .replace(/\(.*\)/, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (/^\d{4}(-(0[1-9]|1[0-2]))?$/.test(text)) return text;
  if (/^(\d{9,10}|\d{12,13})(\.\d+)?$/.test(text)) return unixTime(Number(text));
  const time = clock.exec(text);
  const day = parseDay(text.replace(clock, ' '), order);
  if (day?.length !== 10 || !time) return day;
  const timeOfDay = parseTime(time);
  return timeOfDay === undefined ? undefined : day + timeOfDay;
}

function unixTime(count: number): string {
  return `${new Date(count < 1e10 ? count * 1000 : count).toISOString().slice(0, 19)}Z`;
}

function parseDay(text: string, order: DateOrder): string | undefined {
  const parts =
    text
      .replace(weekday, ' ')
      .replace(/(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|at|the)\b/g, ' ')
      .replace(/^ *(\d{4})(\d\d)(\d\d) *$/, '$1 $2 $3')
      .match(/\d+|[a-z]+/g) ?? [];
  if (parts.length === 2 && /^[a-z]+ \d{4}$/.test(parts.join(' ')))
    return calendarDay(parts[1]!, parts[0]!, '1')?.slice(0, 7);
  if (parts.length !== 3) return undefined;
  const [first, second, third] = parts as [string, string, string];
  if (/^\d{4}$/.test(first)) return calendarDay(first, second, third);
  const monthFirst = /\D/.test(first) || (order === 'mdy' && !/\D/.test(second));
  return monthFirst ? calendarDay(third, first, second) : calendarDay(third, second, first);
}

/** YYYY-MM-DD, if the calendar has that day. Two-digit years run from 1969 to 2068, as in POSIX. */
export function calendarDay(year: string, month: string, day: string): string | undefined {
  const fullYear = year.length === 2 ? (year < '69' ? '20' : '19') + year : year;
  const named = months.findIndex((name) => month.length >= 3 && name.startsWith(month));
  const iso = `${fullYear}-${pad(named < 0 ? month : named + 1)}-${pad(day)}`;
  const isReal = /^\d{4}-\d\d-\d\d$/.test(iso) && new Date(iso).toJSON()?.startsWith(iso);
  return isReal ? iso : undefined;
}

/** A time without a zone is marked UTC, which keeps its day and its order on every machine. */
function parseTime(match: RegExpExecArray): string | undefined {
  const [spelled, hours, minutes, seconds = '00', half, offsetHours, offsetMinutes = '00', zone] = match;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const time = `T${pad(hour)}:${minutes}:${seconds}`;
  const offset = offsetHours ? Number(offsetHours) : zone ? zones.get(zone) : 0;
  // Spreadsheets pad a day with midnight; a zone that we do not know leaves only the day certain.
  if (offset === undefined || (time === 'T00:00:00' && !/[z+-]|gmt|ut/.test(spelled) && !zone)) return '';
  const isUtc = offset === 0 && offsetMinutes === '00';
  const full = time + (isUtc ? 'Z' : `${offset < 0 ? '-' : '+'}${pad(Math.abs(offset))}:${offsetMinutes}`);
  return Number.isNaN(Date.parse(`2000-01-01${full}`)) ? undefined : full;
}
