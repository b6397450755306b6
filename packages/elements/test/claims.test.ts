import { Lexicon, loadLanguage } from '@infodist/elements';
import { agree, StatementReader } from '@infodist/elements/claims';
import { expect, test } from 'vitest';

async function claimsOf(text, tag = 'en') {
  const lexicon = new Lexicon(await loadLanguage(tag));
  return new StatementReader(lexicon).read({ text, words: lexicon.read(text) }).claims;
}

test.each([
  ['twenty-five', '25'],
  ['a hundred', '100'],
  ['two dozen', '24'],
  ['two hundred and five', '205'],
  ['one million two hundred thousand', '1200000'],
  ['1.1 million', '1100000'],
  ['1,20,000', '120000'],
  ['$5bn', '5000000000$'],
  ['five dollars', '5$'],
  ['12 per cent', '12%'],
  ['007', '007'],
  ['2.000', '2000', 'de'],
  ['2,5', '2.5', 'de'],
  ['2 000', '2000', 'fr'],
  ['१२', '12', 'hi'],
])('"%s" is the figure %s', async (text, key, tag) => {
  expect(await claimsOf(text, tag)).toMatchObject([{ text, key }]);
});

test.each([
  ['between two hundred and three hundred', ['200', '300']],
  ['twenty, five', ['20', '5']],
  ['no one', []],
])('"%s" has the figures %j', async (text, keys) => {
  expect((await claimsOf(text)).map(({ key }) => key)).toEqual(keys);
});

test('dates and labels are no counts', async () => {
  const claims = await claimsOf('On Monday, May 5, Flight 111 carried 2000 parcels, as it may have in 1998.');
  expect(claims.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'date Monday, May 5',
    'label 111',
    'count 2000',
    'date 1998',
  ]);
});

test.each([
  ['The storm killed at least 82 people.', 'dead', true],
  ['Some 82 people have so far been confirmed dead.', 'dead', true],
  ['The death toll from the storm rose to 82.', 'dead', true],
  ['The storm left 82 others wounded.', 'injured', true],
  ['The storm killed 82 people this week.', 'dead', false],
  ['The mill makes 82 paper products.', 'product', false],
  ['The storm could kill 82 people.', undefined, false],
])('"%s" counts %s', async (text, what, running) => {
  const [claim] = await claimsOf(text);
  expect([claim.subject?.what, claim.running]).toEqual([what, running]);
});

test.each([
  ['about 400', '412', true],
  ['more than 150', '156', true],
  ['Sept. 3', 'Monday, September 3rd', true],
  ['about 400', 'about 430', false],
  ['more than 150', '140', false],
  ['100', '103', false],
  ['May 5', 'May 6', false],
])('whether "%s" and "%s" agree', async (a, b, agreed) => {
  const [[first], [second]] = await Promise.all([claimsOf(`On ${a}`), claimsOf(`On ${b}`)]);
  expect(agree(first, second)).toBe(agreed);
});
