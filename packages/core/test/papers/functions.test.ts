import {
  analyze,
  buildBackground,
  distances,
  InputError,
  OptionError,
  parseBackground,
  phrases,
  serializeBackground,
} from '@infodist/core';
import { describe, expect, test } from 'vitest';
import { backgroundOf, documentsOf } from './inputs.js';

describe('distances', () => {
  // Ash costs 1 bit, oak 2, and elm and fir 3 each.
  const background = backgroundOf('ash ash ash ash oak oak elm fir');
  const documents = documentsOf(['The ash.', 'The ash and the oak.', 'The oak, the elm and the fir.']);

  test('are the costs of the words that differ', async () => {
    expect(await distances(await analyze({ documents, background }))).toEqual({
      estimator: 'coding',
      ids: ['d0', 'd1', 'd2'],
      complexities: [1, 3, 8],
      matrix: [
        [0, 2, 8],
        [2, 0, 6],
        [8, 6, 0],
      ],
      normalized: [
        [0, 2 / 3, 1],
        [2 / 3, 0, 6 / 8],
        [1, 6 / 8, 0],
      ],
      bounds: { lower: 1, upper: 8 },
      typical: 'd1',
      comprehensive: 'd2',
    });
  });

  test('leave out what is known', async () => {
    const known = documentsOf(['The elm and the fir.'], 'known');
    const { matrix, comprehensive } = await distances(await analyze({ documents, known, background }));
    expect(matrix).toEqual([
      [0, 2, 2],
      [2, 0, 1],
      [2, 1, 0],
    ]);
    expect(comprehensive).toBe('d1');
  });

  test('by compression, put a copy nearer than another story, and allow an empty document', async () => {
    const ferry = 'The ferry to Tarvik ran aground on Monday night with 212 passengers aboard.';
    const texts = [ferry, ferry, 'Councillors voted by a narrow margin to sell the old library.', ''];
    const { normalized } = await distances(await analyze({ documents: documentsOf(texts) }), {
      estimator: 'compression',
    });
    expect(normalized[0]![1]).toBeLessThan(normalized[0]![2]! / 3);
    expect(normalized[0]![3]).toBe(1);
  });

  test('refuse an unknown estimator, and too many documents', async () => {
    await expect(distances(await analyze({ documents }), { estimator: 'zip' as never })).rejects.toThrow(
      OptionError,
    );
    const many = documentsOf(Array(501).fill('The ash and the oak.'));
    await expect(distances(await analyze({ documents: many }))).rejects.toThrow(
      /up to 500 documents of this length; got 501/,
    );
  });
});

describe('phrases', () => {
  test('come with their counts and bits', async () => {
    // "Ash" and "oak" are each 1/4 of the text and 1/32 of the background: 3 bits saved, five times over.
    const background = backgroundOf(`ash oak ${'the '.repeat(15)}${'fell '.repeat(15)}`.trim());
    const analysis = await analyze({ documents: documentsOf(['The ash oak fell. '.repeat(5)]), background });
    expect(await phrases(analysis)).toEqual([{ text: 'ash oak', words: 2, count: 5, bits: 30 }]);
    expect(await phrases(analysis, { minCount: 6 })).toEqual([]);
    await expect(phrases(analysis, { minCount: -1 })).rejects.toThrow(OptionError);
  });

  test('do not take common English, or every foreign word, for rare', async () => {
    const list = async (text: string) =>
      (await phrases(await analyze({ documents: documentsOf([text]) }))).map(({ text }) => text);
    expect(await list("I don't think the mayor's plan is a good one, and it's late for Zorbex.")).toEqual([
      'Zorbex',
    ]);
    expect(
      await list(`${'Die Fähre ist da. '.repeat(5)}Niemand wurde bei dem schweren Unglück verletzt.`),
    ).toEqual(['Fähre']);
  });
});

describe('backgrounds', () => {
  test('hold unstemmed words, stop words included, and survive a file', async () => {
    const background = await buildBackground({
      documents: documentsOf(['The ferries and the Ferries.', 'The ferry.']),
    });
    expect(background).toMatchObject({ language: 'en', tokens: 7, documents: 2 });
    expect(background.words.get('the')).toEqual({ tokens: 3, documents: 2 });
    expect(background.words.get('ferries')).toEqual({ tokens: 2, documents: 1 });
    expect(parseBackground(serializeBackground(background))).toEqual(background);
  });

  test('are refused if foreign, or in another language than the documents', async () => {
    expect(() => parseBackground('{}')).toThrow(InputError);
    const input = { documents: documentsOf(['Die Fähre sank.']), language: 'de' };
    await expect(phrases(await analyze({ ...input, background: backgroundOf('the') }))).rejects.toThrow(
      /is in en.*are in de/,
    );
    await expect(phrases(await analyze({ ...input, background: {} as never }))).rejects.toThrow(OptionError);
  });
});
