import { rouge, rougeSettings } from '@infodist/rouge';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const metrics = ['rouge-1', 'rouge-2', 'rouge-l', 'rouge-s4', 'rouge-su4'];
const each = (value: number, names = metrics) =>
  Object.fromEntries(names.map((name) => [name, { recall: value, precision: value, f: value }]));
const unigrams = (candidate: string, reference: string, options = {}) =>
  rouge(candidate, [reference], { ...options, metrics: ['rouge-1'] })['rouge-1'];

describe('text', () => {
  test.each([
    'Паром вышел на рассвете.',
    'नाव सुबह रवाना हुई।',
    '渡轮黎明离港。',
    'フェリーが出た。',
    'ฉันชอบกินข้าว',
  ])('%s scores 1 against itself', (text) => expect(rouge(text, [text], { metrics })).toEqual(each(1)));

  test.each([
    ['marks belong to their words', 'दिन काम', 'दान काम', 1 / 2],
    ['Chinese is read by character', '北京', '北京大学', 1 / 2],
    ['Latin letters and digits stand apart from Chinese', 'GDP 2024', '2024年GDP涨', 1 / 2],
    ['Thai is read by word', 'ข้าว', 'ฉันชอบกินข้าว', 1 / 4],
    ['case and composition do not matter', 'CAFE\u0301 ПАРОМ', 'café паром', 1],
    ['invisible characters do not matter', '\ufeffhar\u00adbour\u200bwall ❤\ufe0f', 'harbour wall', 1],
  ])('%s', (_, candidate, reference, recall) => expect(unigrams(candidate, reference).recall).toBe(recall));

  test('the tokenizers agree on ASCII', () => {
    const text = fc.string({ unit: fc.constantFrom(..."abAB1 \t\n\r-_'.$"), size: 'medium' });
    const property = fc.property(text, text, fc.integer({ min: 1, max: 20 }), (a, b, wordLimit) => {
      const options = { metrics, wordLimit };
      const expected = rouge(a, [b], { ...options, tokenizer: 'ascii' });
      expect(rouge(a, [b], options)).toEqual(expected);
      // The dash is no token, but takes the line off the path for plain ASCII.
      expect(rouge(a.replaceAll('-', '—'), [b], options)).toEqual(expected);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each(['\n', '\r\n', '\r', '\n\n'])('%j ends a sentence', (end) => {
    expect(rouge(`c d${end}a b`, ['a b c d'])['rouge-l'].recall).toBe(1);
  });

  test.each(['', ' \n', '...'])('%j scores 0, on either side', (empty) => {
    const all = [...metrics, 'rouge-w-1.2'];
    expect(rouge(empty, ['the dam', ''], { metrics: all, jackknife: true })).toEqual(each(0, all));
    expect(rouge('the dam', [empty], { metrics: all, combine: 'best' })).toEqual(each(0, all));
  });

  test('the word limit counts words in text without spaces', () => {
    expect(unigrams('我们，喜欢北京', '我们喜欢上海', { wordLimit: 2 }).f).toBe(1);
    expect(unigrams('我们，喜欢北京', '我们喜欢上海', { wordLimit: 3 }).f).toBeCloseTo(4 / 6);
  });

  test('no word of a long text without spaces is cut in two', () => {
    expect(unigrams('ฉันชอบกินข้าว'.repeat(2000), 'ฉัน ชอบ กิน ข้าว '.repeat(2000)).f).toBe(1);
  });
});

describe('jackknife', () => {
  const references = ['a b', 'a x y z', 'x y'];
  const recall = (options: object) =>
    rouge('a b', references, { ...options, jackknife: true })['rouge-1'].recall;

  test('is the mean over each way of leaving out a reference', () => {
    expect(recall({})).toBeCloseTo((1 / 6 + 2 / 4 + 3 / 6) / 3, 12);
    expect(recall({ combine: 'best' })).toBeCloseTo((1 / 4 + 1 + 1) / 3, 12);
  });

  test('keeps a sole reference', () => expect(unigrams('a', 'a b', { jackknife: true }).recall).toBe(0.5));
});

describe('bad input', () => {
  test.each([
    [['a', []], /references must be .*; got an empty array/],
    [['a', 'b'], /references must be .*; got "b"/],
    [['a', [null]], /a reference must be a string; got null/],
    [[undefined, ['a']], /candidate must be a string/],
    [['a', ['a'], null], /options must be an object/],
    [['a', ['a'], { metrics: ['bleu'] }], /rouge-l.*got "bleu"/],
    [['a', ['a'], { metrics: ['rouge-0'] }], /got "rouge-0"/],
    [['a', ['a'], { metrics: [] }], /metrics must be/],
    [['a', ['a'], { wordLimit: 0 }], /wordLimit must be a positive integer; got 0/],
    [['a', ['a'], { combine: 'max' }], /"average" or "best"; got "max"/],
    [['a', ['a'], { tokenizer: 'words' }], /"unicode" or "ascii"/],
    [['a', ['a'], { stem: 'no' }], /stem must be true or false/],
    [['a', ['a'], { jackknife: 1 }], /jackknife must be true or false/],
    [['a', ['a'], { stemming: true }], /one of metrics, stem, .*; got "stemming"/],
  ])('%j is refused', (input, message) => {
    expect(() => rouge(...input)).toThrow(RangeError);
    expect(() => rouge(...input)).toThrow(message);
  });

  test('texts too long for a quadratic metric are refused, and others score them', () => {
    const text = 'a b '.repeat(60_000);
    expect(() => rouge(text, [text])).toThrow(
      /rouge-l compares texts of up to 100000 tokens each; got 120000/,
    );
    expect(rouge(text, [text], { metrics: ['rouge-su4'] })).toEqual(each(1, ['rouge-su4']));
  });
});

test('the settings line holds the defaults too, in a fixed order', () => {
  expect(rougeSettings({ stem: true, wordLimit: 100, combine: undefined }, { seed: 7 }).split(' ')).toEqual([
    'metrics=rouge-1,rouge-2,rouge-l',
    'wordLimit=100',
    'stem=true',
    'combine=average',
    'jackknife=false',
    'tokenizer=unicode',
    'confidence=0.95',
    'resamples=10000',
    'seed=7',
    expect.stringMatching(/^version=\d+\.\d+\.\d+/),
  ]);
  expect(rougeSettings()).not.toContain('seed');
});
