import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read, readOne, texts, warnings } from './read.js';

test.each([
  ['commas', 'id,date,text\n7,2025-03-18,"It shut, at last."\n8,2025-03-19,It opened.'],
  ['semicolons', 'sep=;\nID; Date ;TEXT\n7;18.03.2025;It shut, at last.\n8;19.03.2025;It opened.'],
  ['spaces after commas', 'id, date, text\n7, 2025-03-18, "It shut, at last."\n8, 2025-03-19, It opened.'],
  [
    'a title and gaps',
    'Story,,\n,,\nid,Published At,Body\n\n7,3/18/2025,"It shut, at last."\n,,\n8,3/19/2025,It opened.\n',
  ],
  [
    'a repeated header',
    'id\tdate\ttext\n7\t2025-03-18\tIt shut, at last.\nid\tdate\ttext\n8\t2025-03-19\tIt opened.',
  ],
])('a table with %s gives the same documents', async (_, table) => {
  expect(await read('a.csv', table)).toEqual([
    { id: 'a.csv#7', text: 'It shut, at last.', date: '2025-03-18' },
    { id: 'a.csv#8', text: 'It opened.', date: '2025-03-19' },
  ]);
});

test('any quoted text survives a table with any delimiter', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab",;\t|\n') })
    .map((middle) => `A${middle.replace(/\t+\n/g, '')}z`);
  const property = fc.asyncProperty(
    fc.array(text, { minLength: 1 }),
    fc.constantFrom(...',;\t|'),
    async (cells, delimiter) => {
      const rows = cells.map((cell, i) => `${i}${delimiter}"${cell.replaceAll('"', '""')}"`);
      expect(await texts('a.csv', [`id${delimiter}text`, ...rows].join('\n'))).toEqual(cells);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('quotation marks in an unquoted TSV file, and commas in a single column, are text', async () => {
  expect(await texts('a.tsv', 'id\ttext\n1\t"No," she said.\n2\tIt shut.')).toEqual([
    '"No," she said.',
    'It shut.',
  ]);
  expect(await texts('a.csv', 'text\nIt shut, at last.')).toEqual(['It shut, at last.']);
});

const prose = 'The port shut on Tuesday after the river rose.';

test('the text is the only column of prose, or the one that is named', async () => {
  expect(await texts('a.csv', `story,report\nflood,${prose}`)).toEqual([prose]);
  const two = `english,french\n${prose},Le port a fermé mardi.`;
  await expect(read('a.csv', two)).rejects.toThrow(/--text-field \(it has "english", "french"\)/);
  await expect(read('a.csv', two, { textField: 'german' })).rejects.toThrow(/no text field "german"/);
  expect(await texts('a.csv', two, { textField: 'French' })).toEqual(['Le port a fermé mardi.']);
  expect(await texts('a.jsonl', '{"a":{"b":"Text."}}', { textField: 'a.b' })).toEqual(['Text.']);
});

test.each([
  ['a.csv', 'id,text\n1,It shut, at last.', /row 2 has 3 cells under 2 headings/],
  ['a.csv', 'id,text\n1,"It shut.\n2,It opened.', /row 2 has a broken quoted cell/],
  ['a.csv', `1,${prose}\n2,${prose}`, /has no header/],
  ['a.jsonl', '{"text":"A."}\n\n{"text":', /line 3 is not valid JSON/],
  ['a.jsonl', '{"text":"A."}\n{"txet":"B."}', /line 2 .*--text-field/],
  ['a.jsonl', `{"query":"${prose}","documents":[{"text":"A."}]}`, /--text-field/],
  ['a.json', '{"text":"A."}{"text":"B."}', /is not valid JSON/],
  ['a.json', '[1]', /item 1 must be an object/],
])('%s with %j is refused', async (name, content, cause) => {
  await expect(read(name, content)).rejects.toThrow(cause);
});

test.each([
  ['["A.","B."]'],
  ['[{"Body":"A."},{"content":["B."]}]'],
  ['{"text":"A."}\n{"text":"B."}'],
  ['{"description":"A feed.","items":[{"content_html":"<p>A.</p>"},{"content_text":"B."}]}'],
])('%s holds two documents', async (json) => {
  expect(await texts('a.json', json)).toEqual(['A.', 'B.']);
});

test('rows without text are reported', async () => {
  expect(await warnings('a.jsonl', '{"text":"A."}\n{"text":null}\n{"text":" "}')).toEqual([
    'a.jsonl: no text: line 2, line 3',
  ]);
});

test('ids are unique, whatever the rows call themselves', async () => {
  const id = fc.constantFrom(undefined, 1, '1', '2', '1~2', '1~2~2', '1~3');
  const property = fc.asyncProperty(fc.array(id, { minLength: 1 }), async (ids) => {
    const rows = JSON.stringify(ids.map((id) => ({ id, text: 'Text.' })));
    const documents = [...(await read('a.json', rows)), ...(await read('b.json', rows))];
    expect(new Set(documents.map(({ id }) => id)).size).toBe(2 * ids.length);
  });
  await fc.assert(property, { seed: 1 });
});

test('only web links carry through', async () => {
  expect(await readOne('a.json', '{"text":"A.","url":"javascript:alert(1)"}')).toEqual({
    id: 'a.json',
    text: 'A.',
  });
});

test('a text with HTML between its sentences loses it, and one that mentions a tag does not', async () => {
  const table = 'id,text\n1,It broke.<br /><br />Tom &amp; Ann agree.\n2,Use <br> for a break.';
  expect(await texts('a.csv', table)).toEqual(['It broke.\n\nTom & Ann agree.', 'Use <br> for a break.']);
});
