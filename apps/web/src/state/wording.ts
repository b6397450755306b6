import type { Document } from '@infodist/core';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A message from a package, as a sentence. */
export const sentence = (message: string): string =>
  message.charAt(0).toUpperCase() + message.slice(1).replace(/(?<![.?])$/, '.');

/** A file's name without folder or ending; for a row or item of a file, its title, key or number. */
export function shortName({ id, title }: Omit<Document, 'text'>): string {
  const [, file = id, key] = /^(.+?\.[a-z]{2,8})#(.+)$/i.exec(id) ?? [];
  const name = file.slice(file.lastIndexOf('/') + 1).replace(/\.[a-z]{2,8}(?= \(|$)/i, '') || id;
  if (key === undefined) return name;
  return title ?? (/^\d+$/.test(key) ? `${name} #${key}` : key);
}

const dayFormats = {
  short: new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' }),
  long: new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
};

/** The day that an ISO date names, wherever its reader is. A bare year or month stays as it is. */
export const day = (date: string, length: keyof typeof dayFormats = 'long'): string =>
  date.length < 10 ? date : dayFormats[length].format(new Date(date.slice(0, 10)));

/** A moment in the reader's time zone. */
export const moment = (time: string): string =>
  time.includes('T')
    ? new Date(time)
        .toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' })
        .replace(' at ', ' at\u00a0')
    : day(time);
