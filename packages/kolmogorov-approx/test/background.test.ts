import { readFileSync } from 'node:fs';
import {
  BackgroundError,
  codeLengths,
  countBackground,
  lengthPrior,
  parseBackground,
  serializeBackground,
} from '@infodist/kolmogorov-approx';
import { english } from '@infodist/kolmogorov-approx/english';
import { expect, test } from 'vitest';

const file = readFileSync(new URL('fixtures/background-v1.json', import.meta.url), 'utf8');
const background = countBackground(
  ['the ferry the ferry sank', 'the __proto__ the'].map((text) => text.split(' ')),
  'en',
);

test('a version 1 file is read and written, whatever its words', () => {
  expect(parseBackground(file)).toEqual(background);
  expect(parseBackground(`\ufeff${file.replaceAll('\n', '\r\n')}`)).toEqual(background);
  expect(serializeBackground(background)).toBe(file);
});

test.each([
  ['', /not JSON/],
  [file.slice(0, 100), /cut short/],
  ['null', /not a background file/],
  ['{"name":"ferry"}', /not a background file/],
  [file.replace('"version":1', '"version":2'), /version 2.*upgrade/],
  [file.replace('"tokens":8', '"tokens":"8"'), /tokens must be a positive integer; got "8"/],
  [file.replace('"ferry",2,1', '"ferry",2,3'), /words\[1\]/],
  [file.replace('sank', 'the'), /not listed before/],
])('a bad file is refused (%#)', (text, message) => {
  expect(() => parseBackground(text)).toThrow(message);
  expect(() => parseBackground(text)).toThrow(BackgroundError);
});

test('a few documents give code lengths by tokens, and an unseen word costs a bit more than the rarest', () => {
  expect(['the', 'ferry', '__proto__', 'constructor'].map(codeLengths(background))).toEqual([1, 2, 3, 4]);
});

test('many documents give them by documents, pooled by stem', () => {
  const documents = Array.from({ length: 32 }, (_, at) => ['the', 'the', ['boat', 'boats'][at] ?? 'sea']);
  const bits = codeLengths(countBackground(documents, 'en'), (word) => word.replace(/s$/, ''));
  expect(['the', 'boat'].map(bits)).toEqual([0, 4]);
});

test('English knows short words, contractions and signs, and survives a file', () => {
  const bits = codeLengths(english);
  for (const word of ['a', 'i', "don't", '$', '%', '3', 'u.s.'])
    expect(bits(word)).toBeLessThan(bits('uranium'));
  expect(parseBackground(serializeBackground(english)).words.size).toBe(english.words.size);
});

test('with no background, longer words cost more, up to a ceiling', () => {
  expect(['und', 'Brücke', '机场', 'Donaudampfschiff'].map(lengthPrior)).toEqual([8.5, 13, 13, 16]);
});
