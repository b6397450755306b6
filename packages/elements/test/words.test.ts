import { countWords, detectLanguage, english, Lexicon, loadLanguage, tokenize } from '@infodist/elements';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  [
    "The U.S. didn't pay $1,200.50 (-3%) at 9:15.",
    ['The', 'U.S.', "didn't", 'pay', '$', '1,200.50', '-3', '%', 'at', '9:15'],
  ],
  ["L'incendie de Łódź, well-known", ["L'", 'incendie', 'de', 'Łódź', 'well', 'known']],
  ['सड़कें बंद हैं।', ['सड़कें', 'बंद', 'हैं']],
  ['政府启动了', ['政府', '启动', '了']],
])('tokenizes %s', (text, tokens) => {
  expect(tokenize(text)).toEqual(tokens);
});

test('counts the words between white space', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', 'я', '-', ' ', '\n', '\u00a0', '\u2003') });
  fc.assert(
    fc.property(text, (value) => countWords(value) === value.split(/\s+/).filter(Boolean).length),
    { seed: 1 },
  );
});

test('counts words in a script without spaces as Intl.Segmenter does, however long the run', () => {
  const text = '当地政府启动了应急响应，转移居民三万人，'.repeat(90);
  const segments = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(text)];
  expect(countWords(text)).toBe(segments.filter(({ isWordLike }) => isWordLike).length);
});

test.each([
  ['flooded', 'Floods'],
  ['three', '3'],
  ['2,000', '2000'],
  ['not', 'didn’t'],
  ['mayor', "mayor's"],
  ['café', 'cafe\u0301'],
])('%s and %s are one term', (first, second) => {
  const [a, b] = new Lexicon(english).read(`${first} ${second}`);
  expect(a.term).toBe(b.term);
});

test('numbers and negations are never stop words', async () => {
  const words = new Lexicon(await loadLanguage('de-AT')).read('die nicht 12 Häuser Haus');
  expect(words.map(({ stop }) => stop)).toEqual([true, false, false, false, false]);
  expect(words[3].term).toBe(words[4].term);
});

test('a language with no tables still joins inflections', async () => {
  const [a, b] = new Lexicon(await loadLanguage('ka')).read('მთავრობა მთავრობის');
  expect(a.term).toBe(b.term);
});

test('a malformed tag is refused', async () => {
  await expect(loadLanguage('english!')).rejects.toThrow('language must be a tag such as en');
});

test.each([
  ['The storm closed the harbour and the roads.', 'en'],
  ['db pool exhausted; rollback ok', 'en'],
  ['Der Sturm beschädigte viele Häuser im Landkreis.', 'de'],
  ['La tormenta dañó muchas casas en la provincia.', 'es'],
  ['В городе открылась новая линия метро.', 'ru'],
  ['台风周一登陆沿海地区，造成大面积停电。', 'zh'],
])('%s is in %s', async (text, tag) => {
  expect(await detectLanguage([text])).toBe(tag);
});
