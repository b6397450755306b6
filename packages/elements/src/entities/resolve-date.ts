const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const weekdays = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const offsets = ['yesterday', 'today', 'tomorrow'];
const DAY = 86_400_000;

const isoDay = (time: number) => new Date(time).toISOString().slice(0, 10);
const pad = (part: string | number) => String(part).padStart(2, '0');

export interface DateContext {
  /** The document's date in milliseconds. */
  time: number | undefined;
  /** Whether 5/6/2008 is in May. */
  monthFirst: boolean;
  /** Whether the sentence looks ahead, so that its "Friday" is the next one. */
  future: boolean;
}

function numeric(text: string, monthFirst: boolean): string | undefined {
  const [, a, separator, b, c] = /^(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})$/.exec(text) ?? [];
  if (!a || !b || !c) return undefined;
  if (a.length === 4) return `${a}-${pad(b)}-${pad(c)}`;
  const [month, day] =
    Number(b) > 12 || (monthFirst && separator !== '.' && Number(a) <= 12) ? [a, b] : [b, a];
  return c.length === 4 ? `${c}-${pad(month)}-${pad(day)}` : undefined;
}

function spelled(text: string, time: number | undefined): string | undefined {
  const parts: string[] = text.match(/[a-z]+|\d+/g) ?? [];
  const month = parts.map((part) => months.indexOf(part.slice(0, 3))).find((index) => index >= 0);
  const year = parts.find((part) => /^\d{4}$/.test(part));
  const day = parts.find((part) => /^\d\d?$/.test(part));
  if (month === undefined || text.includes(':')) return undefined;
  if (year) return [year, month + 1, ...(day ? [day] : [])].map(pad).join('-');
  if (!day) return undefined;
  if (time === undefined) return `--${pad(month + 1)}-${pad(day)}`;
  const written = new Date(time);
  const nearestYear = written.getUTCFullYear() + Math.round((written.getUTCMonth() - month) / 12);
  return [nearestYear, month + 1, day].map(pad).join('-');
}

function relative(text: string, { time, future }: DateContext): string | undefined {
  if (time === undefined) return undefined;
  if (offsets.includes(text)) return isoDay(time + (offsets.indexOf(text) - 1) * DAY);
  if (!weekdays.includes(text)) return undefined;
  const ahead = (weekdays.indexOf(text) - new Date(time).getUTCDay() + 7) % 7;
  return isoDay(time + (future || ahead === 0 ? ahead : ahead - 7) * DAY);
}

/** A date in ISO 8601, if its text and its document's date settle it; `--05-15` has no year. */
export function resolveDate(written: string, context: DateContext): string | undefined {
  const text = written.toLowerCase();
  return numeric(text, context.monthFirst) ?? relative(text, context) ?? spelled(text, context.time);
}
