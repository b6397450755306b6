import type { ReadOptions } from '@infodist/readers';
import { expect, test } from 'vitest';
import { read, readOne, warnings } from './read.js';

const rows = (...dates: unknown[]) => JSON.stringify(dates.map((date) => ({ date, text: 'Text.' })));
const datesOf = async (dates: unknown[], options?: Partial<ReadOptions>) =>
  (await read('a.json', rows(...dates), options)).map(({ date }) => date);

test.each([
  '2025-03-18',
  '2025/3/18',
  '20250318',
  '18/03/2025',
  '3/18/25',
  '18.03.2025',
  '18-Mar-25',
  'Mar. 18, 2025',
  '18MAR2025',
  'Tuesday, the 18th of March 2025',
  '2025年3月18日',
  '2025-03-18 00:00:00',
  '18 March 2025 10:00 CEST',
])('%s is a day', async (spelled) => {
  expect(await datesOf([spelled])).toEqual(['2025-03-18']);
});

test.each([
  ['2025-03-18T23:30:00.123-05:00', '2025-03-18T23:30:00-05:00'],
  ['Tue, 18 Mar 2025 23:30:00 EST', '2025-03-18T23:30:00-05:00'],
  ['Tue, 18 Mar 2025 01:30:00 +0530', '2025-03-18T01:30:00+05:30'],
  ['Tue Mar 18 09:30:00 +0000 2025', '2025-03-18T09:30:00Z'],
  ['March 18, 2025 at 12:05 a.m.', '2025-03-18T00:05:00Z'],
  ['3/18/2025 9:30 PM', '2025-03-18T21:30:00Z'],
  [1742290200, '2025-03-18T09:30:00Z'],
  [1742290200000, '2025-03-18T09:30:00Z'],
  ['March 2025', '2025-03'],
  [2025, '2025'],
])('%s is %s', async (spelled, iso) => {
  expect(await datesOf([spelled])).toEqual([iso]);
});

test('an ambiguous date is settled by its neighbours or an option, and is never guessed', async () => {
  expect(await datesOf(['01/02/2025', '25/02/2025'])).toEqual(['2025-02-01', '2025-02-25']);
  expect(await datesOf(['01/02/2025', '02/25/2025'])).toEqual(['2025-01-02', '2025-02-25']);
  expect(await datesOf(['01/02/2025'], { dateOrder: 'mdy' })).toEqual(['2025-01-02']);
  await expect(datesOf(['01/02/2025'])).rejects.toThrow(/"01\/02\/2025" \(item 1\).*--date-order/);
  await expect(datesOf(['01/02/2025', '25/02/2025', '02/25/2025'])).rejects.toThrow(/--date-order/);
});

test('what is not a date is left out, with a warning', async () => {
  const spelled = ['2025-02-30', 'yesterday', 45720, '2025-03-18 25:00'];
  expect(await datesOf(spelled)).toEqual(spelled.map(() => undefined));
  expect(await warnings('a.json', rows(...spelled))).toEqual([
    expect.stringMatching(/"yesterday" \(item 2\).* and 1 more/),
  ]);
});

test.each([
  ['news/2025-03-18/a.txt', '2025-03-18'],
  ['2024-01-01/2025/03/18/a.txt', '2025-03-18'],
  ['APW19981016.0240', '1998-10-16'],
  ['01-02-2025.txt', undefined],
  ['order-1202503189.txt', undefined],
])('the path %s gives the date %s', async (name, date) => {
  expect((await readOne(name, 'Text.')).date).toBe(date);
});
