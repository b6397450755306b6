import { analyze, InputError, methods, OptionError, select, summarize } from '@infodist/core';
import { describe, expect, test } from 'vitest';
import { documentsOf, strike } from './documents.js';

const wordsIn = (text) => text.split(/\s+/).length;

describe.each(methods)('%s', (method) => {
  test.each([
    [{ words: 30 }, wordsIn, 30],
    [{ sentences: 2 }, (text) => text.split('\n').length, 2],
    [{ chars: 150 }, (text) => text.length, 150],
    [{ ratio: 0.3 }, wordsIn, 0.3 * wordsIn(strike.map(({ text }) => text).join(' '))],
    [{ limit: 20, cost: (text) => text.split('e').length }, (text) => text.split(/[e\n]/).length, 20],
  ])('quotes its sources within %j', async (budget, measure, ceiling) => {
    const summary = await summarize({ documents: strike, method, budget });
    expect(summary.status).toBe('ok');
    expect(measure(summary.text)).toBeLessThanOrEqual(ceiling);
    for (const { text, document, start, end } of summary.sentences) {
      expect(strike.find(({ id }) => id === document).text.slice(start, end)).toBe(text);
      expect(summary.sources).toContainEqual({ id: document });
    }
    expect(JSON.parse(JSON.stringify(summary))).toStrictEqual(summary);
  });

  test.each([
    ['words', /(\d+) words/],
    ['chars', /(\d+) characters/],
  ])('names the smallest budget in %s that would do', async (unit, pattern) => {
    const within = (size) => summarize({ documents: strike, method, budget: { [unit]: size } });
    const least = Number(pattern.exec(await within(2).catch(String))[1]);
    expect((await within(least)).status).toBe('ok');
    await expect(within(least - 1)).rejects.toThrow(InputError);
  });

  test('gives the same summary whatever was selected before', async () => {
    const analysis = await analyze({ documents: strike });
    await select(analysis, { query: 'unheard-of soup', budget: { words: 20 } });
    const choice = { method, budget: { words: 40 } };
    expect(await select(analysis, choice)).toEqual(await summarize({ documents: strike, ...choice }));
  });
});

test.each([
  [{ documents: [] }, 'the documents hold no text'],
  [{ documents: documentsOf(' \n ', '...') }, 'the documents hold no text'],
  [undefined, 'documents must be an array; got undefined'],
  [{ documents: 'text' }, 'documents must be an array; got "text"'],
  [{ documents: [{ id: 'a' }] }, 'documents[0].text must be a string; got undefined'],
  [
    { documents: [{ id: 'a', text: 'It rained.', date: '3/4/2026' }] },
    'documents[0].date must be an ISO 8601 date',
  ],
  [
    { documents: [{ id: 'a', text: 'It rained.', date: '2026-02-30' }] },
    'documents[0].date must be an ISO 8601 date',
  ],
  [{ documents: strike, known: [strike[0]] }, 'two documents have the id "d1"'],
])('refuses the input %j', async (request, message) => {
  const error = await summarize(request).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});

test.each([
  [{ budget: { words: -5 } }, 'words must be a positive integer; got -5'],
  [{ budget: { ratio: 2 } }, 'ratio must be above 0 and at most 1; got 2'],
  [{ budget: { words: 5, chars: 9 } }, 'budget must have one of'],
  [{ budget: { limit: 5, cost: () => Number.NaN } }, 'cost must return a number of 0 or more; got NaN'],
  [{ method: 'best' }, 'method must be one of salience, coding'],
  [{ method: 'lead', query: 'ships' }, 'lead takes no query; salience and mmr do'],
  [{ language: 'not a tag' }, 'language must be a tag'],
  [{ language: ['en'] }, 'language must be a tag'],
  [{ model: { words: { count: '1' }, pairs: {} } }, 'model must be plain, or have words and pairs'],
  [{ method: 'coding', weights: ['ferry'] }, 'weights must'],
  [{ method: 'coding', weights: 3 }, 'weights must'],
])('refuses the options %j', async (options, message) => {
  const error = await summarize({ documents: strike, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OptionError);
  expect(error.message).toContain(message);
});
