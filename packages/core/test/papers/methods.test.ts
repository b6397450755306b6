import {
  analyze,
  type Choice,
  InputError,
  type Method,
  methods,
  OptionError,
  select,
  summarize,
} from '@infodist/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { backgroundOf, documentsOf } from './inputs.js';

const paperMethods = methods.filter((method) => method !== 'salience');
const one = { sentences: 1 };
const aground = 'The ferry Solveig ran aground near Tarvik on Monday night with 212 passengers aboard.';
const salvage =
  'Salvage crews pumped forty tonnes of diesel from the wreck before a second storm reached the coast.';
const reports = [
  `${aground} Gulls nested on the pier.`,
  'Bakers opened early. Rescuers reached the ferry Solveig, aground near Tarvik with 212 passengers aboard.',
  'Captain Ada Quill said the Solveig ran aground in fog. Tickets cost nine crowns.',
];

describe.each(paperMethods)('%s', (method) => {
  const run = (texts: string[], known: string[] = [], choice: Choice = {}) =>
    summarize({ documents: documentsOf(texts), known: documentsOf(known, 'known'), method, ...choice });

  test('leaves out what is known, even if slightly reworded', async () => {
    const reworded = aground.replace('aboard', 'on board');
    expect((await run([`${reworded} ${salvage}`], [aground])).text).toBe(salvage);
    expect(await run([reworded, aground], [aground])).toMatchObject({ status: 'nothing-new', sentences: [] });
  });

  test('finds the news in short notes', async () => {
    expect((await run(['The library burned down.'], ['The ferry sank.'])).text).toBe(
      'The library burned down.',
    );
  });

  test('quotes junk only if there is nothing else', async () => {
    const junk = 'const ferry = load("Solveig");';
    expect((await run(reports.map((text) => `${junk}\n\n${text}`))).text).not.toContain('const');
    expect((await run([junk])).text).toBe(junk);
  });

  test.each([
    'It rained all day. The roads flooded.',
    'It is what it is.',
    'Die Fähre lief am Montag auf Grund. Niemand wurde dabei verletzt.',
    '渡轮周一晚上搁浅。没有人受伤。',
  ])('summarizes text with few entities or none: %s', async (text) => {
    expect((await run([text], [], { budget: one })).sentences).toHaveLength(1);
  });

  test('keeps to a budget, or names the smallest that would do', async () => {
    expect((await run(reports, [], { budget: { chars: 120 } })).text.length).toBeLessThanOrEqual(120);
    await expect(run(reports, [], { budget: { words: 2 } })).rejects.toThrow(/smallest.* 3 words/);
  });
});

describe('coding', () => {
  // Each of eight words costs 3 bits.
  const background = backgroundOf('ash oak elm fir yew box bay fig');
  const request = { method: 'coding', background, language: 'en', budget: one } as const;

  test('takes the true max, so a sentence can say too much', async () => {
    // "Ash oak" is 0 + 0 + 12 bits from the documents. The other covers more, but is 12 + 12 + 0 from them.
    const documents = documentsOf(['Ash oak.', 'Ash oak.', 'Ash oak elm fir yew box.']);
    expect(await summarize({ ...request, documents })).toMatchObject({
      text: 'Ash oak.',
      search: { optimal: true },
    });
  });

  test('drops a sentence whose distance to a known one is at most φ', async () => {
    const input = {
      ...request,
      documents: documentsOf(['Ash oak elm fir.']),
      known: documentsOf(['Ash oak yew.'], 'known'),
    };
    expect((await summarize({ ...input, phi: 6 })).status).toBe('nothing-new');
    expect((await summarize({ ...input, phi: 5.9 })).status).toBe('ok');
  });

  test('weighs elements as told, or by their contributors', async () => {
    const choose = async (choice: Choice) =>
      (
        await summarize({
          documents: documentsOf([reports.join(' ')]),
          method: 'coding',
          budget: one,
          candidates: 'all',
          level: 'normalized',
          ...choice,
        })
      ).text;
    expect(await choose({})).toContain('Solveig');
    expect(await choose({ weights: { gull: 2, tickets: 1 } })).toBe('Gulls nested on the pier.');
    expect(await choose({ contributors: ['Ms. Quill', 'blamed Quill', 'gulls'] })).toContain('Ada Quill');
    await expect(choose({ weights: { volcano: 1 } })).rejects.toThrow(InputError);
  });
});

test.each<Method>(['coding', 'compression', 'lead'])(
  '%s can be held to sentences that name a topic entity',
  async (method) => {
    const documents = documentsOf(reports.toReversed().slice(1));
    const { text } = await summarize({ documents, method, budget: one, candidates: 'topic' });
    expect(text).toContain('Solveig');
  },
);

describe('compression', () => {
  test('takes what the documents share, and claims no optimum', async () => {
    const summary = await summarize({ documents: documentsOf(reports), method: 'compression', budget: one });
    expect(summary.text).toContain('212 passengers');
    expect(summary.search).toEqual({ optimal: false });
  });

  test('refuses too much text, or too long a summary of it, and names a method that will do', async () => {
    const many = (length: number) =>
      documentsOf(Array.from({ length }, (_, at) => `Report ${at} says: ${salvage}`));
    await expect(summarize({ documents: many(10_000), method: 'compression' })).rejects.toThrow(
      /up to 1000000.*coding/,
    );
    await expect(
      summarize({ documents: many(1000), method: 'compression', budget: { ratio: 0.5 } }),
    ).rejects.toThrow(/shorter.*coding/);
  });
});

test.each<[Choice, RegExp]>([
  [{ method: 'coding', phi: -1 }, /phi must be a number from 0 up; got -1/],
  [{ method: 'compression', phi: Number.NaN }, /phi/],
  [{ method: 'coding', level: 'names' as never }, /level must be one of words, entities, normalized/],
  [{ method: 'coding', weights: { ferry: -2 } }, /weight of "ferry"/],
  [{ method: 'coding', contributors: 'ferry' as never }, /array of strings/],
  [{ method: 'lead', candidates: 'some' as never }, /candidates/],
  [{ method: 'random', seed: 1.5 }, /seed/],
  [{ method: 'mmr', lambda: 2 }, /lambda must be a number from 0 to 1; got 2/],
  [{ method: 'lexrank', threshold: -1 }, /threshold/],
  [{ method: 'phrases', minBits: -1 }, /minBits/],
])('a bad option is an OptionError (%#)', async (choice, message) => {
  const error = await summarize({ documents: documentsOf(reports), ...choice }).catch((error) => error);
  expect(error).toBeInstanceOf(OptionError);
  expect(error.message).toMatch(message);
});

test('a summary does not depend on what was summarized before it', async () => {
  const word = fc.constantFrom(
    ...'ferry sank Zorbex zorbex Zorbex-Quill Ada Quill Łódź Jan.5 May 15, 2008 Monday 9am U.S. the'.split(
      ' ',
    ),
  );
  const sentence = fc.array(word, { minLength: 2, maxLength: 12 }).map((words) => `Then ${words.join(' ')}.`);
  const texts = fc.array(
    fc.array(sentence, { minLength: 1, maxLength: 4 }).map((all) => all.join(' ')),
    { minLength: 1, maxLength: 3 },
  );
  const input = fc.record({
    documents: texts.map((all) => documentsOf(all)),
    known: texts.map((all) => documentsOf(all, 'known')),
    language: fc.constant('en'),
  });
  const choice = fc.record({
    method: fc.constantFrom(...paperMethods),
    phi: fc.nat(40),
    level: fc.constantFrom('words', 'entities', 'normalized'),
    budget: fc.constant({ sentences: 2 }),
  });
  const property = fc.asyncProperty(
    input,
    choice,
    input,
    choice,
    async (mine, myChoice, other, otherChoice) => {
      const first = await summarize({ ...mine, ...myChoice });
      await summarize({ ...other, ...otherChoice });
      const analysis = await analyze(mine);
      await select(analysis, otherChoice);
      expect(await select(analysis, myChoice)).toEqual(first);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
