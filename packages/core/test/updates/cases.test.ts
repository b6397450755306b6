import { summarize } from '@infodist/core';
import { expect, test } from 'vitest';
import { casesOf } from '../../../../test/cases.js';

test.each(casesOf('update'))('$id: $why', async ({ documents, known = [], words, expect: wanted }) => {
  const { status, text, changes = [] } = await summarize({ documents, known, budget: { words } });

  expect(status).toBe(wanted.status ?? 'ok');
  for (const part of wanted.has ?? []) expect(text).toContain(part);
  for (const part of wanted.lacks ?? []) expect(text).not.toContain(part);
  if (wanted.noChange) expect(changes).toEqual([]);
  if (wanted.change) {
    const [before, after] = wanted.change.map((part) => ({ text: expect.stringContaining(part) }));
    expect(changes).toMatchObject(
      expect.arrayContaining([
        expect.objectContaining({
          before: expect.objectContaining(before),
          after: expect.objectContaining(after),
        }),
      ]),
    );
  }
  for (const quote of changes.flatMap(({ before, after }) => [before, after])) {
    const source = [...documents, ...known].find(({ id }) => id === quote.document);
    expect(source.text.slice(quote.start, quote.end)).toBe(quote.text);
  }
});
