import {
  centroid,
  interestingPhrases,
  interestingWords,
  lead,
  lexrank,
  mmr,
  phrases,
  random,
  readSentences,
  textrank,
} from '@infodist/baselines';
import { countWords } from '@infodist/elements';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const sentences = (limit: number) => ({ limit, cost: () => 1 });
const texts = (chosen: { text: string }[]) => chosen.map(({ text }) => text);

test('lead takes turns among the documents, and leaves no gap in one', () => {
  const documents = readSentences([
    'Ash fell. Then the whole town was shut. Rain came.',
    'Oak grew. Elm died. Fir fell.',
  ]);
  expect(texts(lead(documents, sentences(3)))).toEqual([
    'Ash fell.',
    'Oak grew.',
    'Then the whole town was shut.',
  ]);
  expect(texts(lead(documents, { limit: 8 }))).toEqual(['Ash fell.', 'Oak grew.', 'Elm died.', 'Fir fell.']);
});

test('random is fixed by its seed, and favours no sentence', () => {
  const documents = readSentences(['Ash fell. Oak grew. Elm died. Fir fell.']);
  const pick = (seed: number) => random(documents, sentences(1), { seed })[0]!.position;
  const picks = Array.from({ length: 2000 }, (_, seed) => pick(seed));
  expect(picks.slice(0, 20)).toEqual(Array.from({ length: 20 }, (_, seed) => pick(seed)));
  // 500 are expected, with a standard deviation of 19.
  for (const position of [0, 1, 2, 3])
    expect(Math.abs(picks.filter((at) => at === position).length - 500)).toBeLessThan(70);
});

test('centroid sums the tf·idf of the cluster', () => {
  // With 3 sentences, a word in one is worth ln 4 = 1.39, and a word in two 2 ln 2.5 = 1.83. Sums: 2.77, 3.22, 4.61.
  const documents = readSentences(['Fir yew.', 'Ash oak.', 'Ash elm box.']);
  expect(texts(centroid(documents, sentences(3)))).toEqual(['Ash elm box.', 'Ash oak.', 'Fir yew.']);
});

describe('the graph methods', () => {
  // A star: the hub shares a word with each of three spokes, at a cosine of 0.325.
  const star = readSentences(['Ash red.', 'Oak blue.', 'Ash oak elm.', 'Elm green.']);

  test.each([
    ['lexrank', lexrank, {}],
    ['continuous lexrank', lexrank, { continuous: true, threshold: 0.9 }],
    ['textrank', textrank, {}],
  ])('%s puts the hub of a star first', (_, baseline, options) => {
    expect(texts(baseline(star, sentences(2), options))).toEqual(['Ash oak elm.', 'Ash red.']);
  });

  test('a threshold above every cosine leaves lexrank a tie, which the first sentence wins', () => {
    expect(texts(lexrank(star, sentences(1), { threshold: 0.33 }))).toEqual(['Ash red.']);
    expect(texts(lexrank(star, sentences(1), { threshold: 0.32 }))).toEqual(['Ash oak elm.']);
  });

  test("textrank's scores are those of PageRank", () => {
    // h = 0.15 + 0.85·3s and s = 0.15 + 0.85·h/3 give s/h = 0.3615. Second in its document, the hub
    // loses w(1 − 1/√2) to a spoke, and so leads only while w < 0.6385 / 0.2929 = 2.18.
    const documents = readSentences(['Ash red. Ash oak elm.', 'Oak blue.', 'Elm green.']);
    const first = (positionWeight: number) => texts(textrank(documents, sentences(1), { positionWeight }));
    expect([first(2.17), first(2.19)]).toEqual([['Ash oak elm.'], ['Ash red.']]);
  });

  test('beyond the size of the graph, the central sentence still wins', () => {
    const spokes = Array.from({ length: 2100 }, (_, at) => `${['Ash', 'Oak', 'Elm'][at % 3]} w${at}.`);
    expect(texts(textrank(readSentences([...spokes, 'Ash oak elm.']), sentences(1)))).toEqual([
      'Ash oak elm.',
    ]);
  });
});

test.each([centroid, lexrank, textrank])('a near copy waits for all other sentences (%#)', (baseline) => {
  const documents = readSentences(['Ash oak elm fir.', 'Ash oak elm fir yew.', 'Red blue.']);
  expect(texts(baseline(documents, sentences(2)))[1]).toBe('Red blue.');
});

test('mmr trades relevance to the query against repetition', () => {
  // The first two have a cosine of 0.78. With relevances of 0.80 and 0.10, the copy wins while λ > 0.53.
  const documents = readSentences(['Ash oak elm.', 'Ash oak elm fir.', 'Red blue.']);
  const choose = (query: string, lambda: number) => texts(mmr(documents, sentences(2), { query, lambda }));
  expect(choose('oaks', 0.6)).toEqual(['Ash oak elm.', 'Ash oak elm fir.']);
  expect(choose('oaks', 0.45)).toEqual(['Ash oak elm.', 'Red blue.']);
  expect(choose('the blue', 0.7)[0]).toBe('Red blue.');
});

describe('interesting phrases', () => {
  // 16 tokens. "Ferry" is 4/16 against 1/64, so it saves 4 bits. "Tarvik" is absent: 24 − 4 = 20 bits.
  const documents = readSentences([
    'The ferry sank. Mr. Ash saw the ferry. The ferry of Tarvik is the old ferry.',
  ]);
  const shares: Record<string, number> = { the: 1 / 8, tarvik: 0, mr: 1 / 16 };
  const options = { frequency: ({ form }: { form: string }) => shares[form] ?? 1 / 64, minCount: 4 };

  test('a word is a designator, or absent, or both frequent and cheaper here', () => {
    expect(interestingWords(documents, options)).toEqual([
      { text: 'tarvik', count: 1, bits: 20 },
      { text: 'ferry', count: 4, bits: 4 },
      { text: 'mr', count: 1, bits: 0 },
    ]);
    for (const stricter of [{ minCount: 5 }, { minBits: 4.1 }])
      expect(texts(interestingWords(documents, { ...options, ...stricter }))).toEqual(['tarvik', 'mr']);
  });

  test("a phrase bridges one word, but not two or a sentence's end", () => {
    expect(interestingPhrases(documents, options)).toEqual([
      { text: 'ferry of Tarvik', words: 3, count: 1, bits: 24 },
      { text: 'ferry', words: 1, count: 3, bits: 12 },
      { text: 'Mr', words: 1, count: 1, bits: 0 },
    ]);
  });

  test('the summary goes by longest phrase, passing over what does not fit', () => {
    expect(texts(phrases(documents, { limit: 8 }, options))).toEqual([
      'The ferry of Tarvik is the old ferry.',
    ]);
    expect(texts(phrases(documents, { limit: 7 }, options))).toEqual(['The ferry sank.']);
  });
});

test.each(Object.entries({ lead, random, centroid, mmr, lexrank, textrank, phrases }))(
  '%s keeps to the budget, repeats nothing, and is empty only if nothing fits',
  (_, baseline) => {
    const sentence = fc.array(fc.constantFrom('ash', 'oak', 'elm', 'the', '7'), {
      minLength: 1,
      maxLength: 12,
    });
    const document = fc
      .array(sentence)
      .map((all) => all.map((words) => `It ${words.join(' ')}.`).join('\n\n'));
    const property = fc.property(fc.array(document, { maxLength: 4 }), fc.nat(40), (input, limit) => {
      const documents = readSentences(input);
      const chosen = texts(baseline(documents, { limit }));
      expect(countWords(chosen.join(' '))).toBeLessThanOrEqual(limit);
      expect(new Set(chosen).size).toBe(chosen.length);
      expect(chosen.length > 0).toBe(documents.flat().some(({ text }) => countWords(text) <= limit));
    });
    fc.assert(property, { seed: 1 });
  },
);
