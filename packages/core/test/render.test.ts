import { type Summary, toMarkdown } from '@infodist/core';
import { expect, test } from 'vitest';

const quote = (text: string, document: string) => ({ text, document, start: 0, end: text.length });
const summaryOf = (text: string, source = {}): Summary => ({
  status: 'ok',
  text,
  sentences: [quote(text, 'a')],
  sources: [{ id: 'a', ...source }],
});
const firstLine = (text: string) => toMarkdown(summaryOf(text)).split('\n')[0];

test('gives sentences, coverage, changes, and sources in the order that they are cited', () => {
  const [before, after] = [quote('Three were hurt.', 'monday'), quote('Twelve were hurt.', 'tuesday')];
  const markdown = toMarkdown({
    status: 'ok',
    text: after.text,
    sentences: [after],
    sources: [
      { id: 'monday' },
      { id: 'tuesday', title: 'Toll rises', date: '2026-03-10', url: 'https://a.test/b c' },
    ],
    changes: [{ before, after, from: 'Three', to: 'Twelve' }],
    coverage: { total: 40, new: 12, omitted: 9 },
  });
  expect(markdown).toBe(String.raw`- Twelve were hurt. \[1\]

*12 of 40 words are new; 9 of those did not fit.*

### Possible changes

- **Three → Twelve**
  - Was: Three were hurt. \[2\]
  - Now: Twelve were hurt. \[1\]

### Sources

1. [Toll rises](<https://a.test/b%20c>) · 2026-03-10 · tuesday
2. monday
`);
});

test('says that nothing is new', () => {
  expect(toMarkdown({ status: 'nothing-new', text: '', sentences: [], sources: [] })).toBe(
    '*Nothing new.*\n',
  );
});

test('gives reasons when asked', () => {
  const summary = summaryOf('It sank.');
  summary.sentences[0]!.reason = { elements: [{ text: 'sank', weight: 1 }], sources: 2 };
  expect(toMarkdown(summary)).not.toContain('independent');
  expect(toMarkdown(summary, { explain: true })).toContain('\n  - 2 independent sources · sank\n');
});

test.each([
  ['<b>Bold</b> &amp; *more*', String.raw`\<b\>Bold\</b\> \&amp; \*more\*`],
  ['![x](javascript:go())', String.raw`!\[x\](javascript:go())`],
  ['# Not a heading', String.raw`\# Not a heading`],
  ['1986. A year', String.raw`1986\. A year`],
  ['See https://a.test or www.a.test', String.raw`See https\://a.test or www\.a.test`],
  ['Red\x1b[31m and \u202ebackwards\n# too', 'Red\ufffd\\[31m and backwards # too'],
])('keeps %j as text', (text, written) => {
  expect(firstLine(text)).toBe(`- ${written} \\[1\\]`);
});

test('links only to web pages, and a link cannot end early', () => {
  expect(toMarkdown(summaryOf('It sank.', { url: 'javascript:go()' }))).toMatch(/\n1\. a\n$/);
  expect(toMarkdown(summaryOf('It sank.', { url: 'http://a.test/>)<i>' }))).toContain(
    '(<http://a.test/%3E)%3Ci%3E>)',
  );
});

test("of many changes, shows ten, those to the summary's sentences first, and counts the rest", () => {
  const changes = Array.from({ length: 25 }, (_, index) => ({
    before: quote('None were hurt.', `old${index}`),
    after: quote(`${index} were hurt.`, 'a'),
    from: 'None',
    to: `${index}`,
  }));
  const markdown = toMarkdown({ ...summaryOf('20 were hurt.'), changes });
  expect(markdown.match(/(?<=None → )\d+/g)?.join(' ')).toBe('20 0 1 2 3 4 5 6 7 8');
  expect(markdown).toContain('And 15 more');
  expect(markdown).not.toContain('old24');
});
