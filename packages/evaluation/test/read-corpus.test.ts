import { join } from 'node:path';
import { readCorpus } from '@infodist/evaluation';
import { describe, expect, test } from 'vitest';
import { folderOf } from './invented.js';

const newswire = (text: string) =>
  `<DOC>\n<DOCNO> X </DOCNO>\n<HEADLINE> News </HEADLINE>\n<TEXT>\n<P>\n${text}\n</P>\n</TEXT>\n</DOC>\n`;
const topic = (num: string, title: string, narrative: string) =>
  `<topic>\n<num> ${num} </num>\n<title> ${title} </title>\n<narr>\n${narrative}\n</narr>\n</topic>\n`;
const pyramid = (...labels: string[]) => `<?xml version="1.0"?>
<!DOCTYPE pyramid [\n <!ELEMENT contributor (part)+>\n]>
<pyramid><scu uid="1" label="A unit">
${labels.map((label) => `<contributor label="${label}"><part label="part" start="0" end="4"/></contributor>`).join('\n')}
</scu></pyramid>`;

const read = (files: Parameters<typeof folderOf>[0]) => readCorpus(folderOf(files));
const texts = (documents: { text: string }[]) => documents.map(({ text }) => text);

describe("NIST's layouts", () => {
  test('2003: task 2, with models as pages, and without the headlines of single documents', async () => {
    const { clusters, notes } = await read({
      'docs/d39001t/NYT19981001.0001': newswire('The mill burned.'),
      'docs/d39001t/APW19981002.0001': newswire('Smith &amp; Co rebuilt it.'),
      'docs/d39001t/.DS_Store': '\0',
      'docs/d190a/APW19990101.0001': newswire('Another task.'),
      'abstracts/models/D39001.M.100.T.A.html':
        '<html><title>D39001</title><a name="1">[1]</a> <a href="#1" id=1>A mill  burned.</a>\n<a name="2">[2]</a> <a href="#2" id=2>Smith &amp; Co paid.</a></html>',
      'abstracts/models/D39001.M.100.T.B.html': 'Fire took the mill .\r\n\r\nIt is back .\r\n',
      'abstracts/models/D39001.P.10.T.A.NYT19981001.0001.html': 'Mill burns',
      'abstracts/models/D190.M.100.A.A.html': 'Another task.',
    });
    expect(clusters).toEqual([
      {
        id: 'D39001',
        language: 'en',
        words: 100,
        documents: [
          { id: 'NYT19981001.0001', title: 'News', date: '1998-10-01', text: 'The mill burned.' },
          { id: 'APW19981002.0001', title: 'News', date: '1998-10-02', text: 'Smith & Co rebuilt it.' },
        ],
        known: [],
        references: ['A mill burned.\nSmith & Co paid.', 'Fire took the mill .\nIt is back .'],
      },
    ]);
    expect(notes).toEqual(['Passed over 1 other cluster in docs: one task is read.']);
  });

  test('2004: names in lower case, and smaller tasks that reuse the numbers of topics', async () => {
    const { clusters } = await read({
      'tasks1and2/docs/d39001t/APW19981001.0001': newswire('One.'),
      'tasks1and2/docs/d39002t/APW19981001.0002': newswire('Two.'),
      'arabic/docs/d39001t/AFA19981001.0001': newswire('Translated.'),
      'eval/models/2/d39001.m.100.t.a': 'First.',
      'eval/models/2/d39002.m.100.t.a': 'Second.',
      'eval/models/04/d39001.m.100.t.b': 'Of the translation.',
    });
    expect(clusters.map(({ id, documents, references }) => [id, texts(documents), references])).toEqual([
      ['D39001', ['One.'], ['First.']],
      ['D39002', ['Two.'], ['Second.']],
    ]);
  });

  test("2006: queries and pyramids, and no entrant's summary or Basic Elements among the models", async () => {
    const { clusters } = await read({
      'duc2006_topics.sgml': topic('D0691A', 'mills & fires', 'Why do mills\nburn?'),
      'duc2006_docs/D0691A/XIE19960113.0134': newswire('Dust burns.'),
      'NISTeval/BE/BEmodels/D0691.M.250.A.A': 'burns|dust|subj',
      'NISTeval/ROUGE/models/D0691.M.250.A.A': Buffer.from('Dust \xad flour.', 'latin1'),
      'NISTeval/ROUGE/peers/D0691.M.250.A.A': 'Dust - flour.',
      'NISTeval/ROUGE/peers/D0691.M.250.A.12': 'An entrant.',
      'pyramids/D0691.pyr': pyramid('&quot;dust&quot; burns', 'flour'),
    });
    expect(clusters).toMatchObject([
      {
        id: 'D0691',
        words: 250,
        query: 'mills & fires. Why do mills burn?',
        references: ['Dust \ufffd flour.'],
        contributors: ['"dust" burns', 'flour'],
      },
    ]);
  });

  test('2007: the update task, where each cluster knows the earlier ones of its topic', async () => {
    const { clusters, notes } = await read({
      'duc2007_UPDATEtopics.sgml': topic('D0791A', 'Mill', 'Follow it.'),
      'testdocs/main/D0791A/APW19990101.0001': newswire('Main.'),
      'testdocs/update/D0791A/D0791A-A/APW19990101.0001': newswire('Burned.'),
      'testdocs/update/D0791A/D0791A-B/APW19990201.0001': newswire('Sold.'),
      'testdocs/update/D0791A/D0791A-C/APW19990301.0001': newswire('Rebuilt.'),
      'testdocs/update/D0792B/D0792B-A/APW19990401.0001': newswire('Flooded.'),
      'mainEval/ROUGE/models/D0791.M.250.A.A': 'Main.',
      'mainPyramidEval/allpyramids/D0791-ACDJ.pyr': pyramid('main'),
      'updateEval/ROUGE/models/D0791-A.M.100.A.A': 'a',
      'updateEval/ROUGE/models/D0791-B.M.100.A.A': 'b',
      'updateEval/ROUGE/models/D0791-C.M.100.A.A': 'c',
      'updateEval/Pyramid/allpyramids/D0791-A-ACDJ.pyr': pyramid('burned'),
    });
    expect(clusters.map((each) => [each.id, texts(each.known), each.references, each.contributors])).toEqual([
      ['D0791-A', [], ['a'], ['burned']],
      ['D0791-B', ['Burned.'], ['b'], undefined],
      ['D0791-C', ['Burned.', 'Sold.'], ['c'], undefined],
      // It has no models: it stays, to be reported as a failure.
      ['D0792-A', [], [], undefined],
    ]);
    expect(clusters[2]).toMatchObject({ words: 100, query: 'Mill. Follow it.' });
    expect(notes).toEqual(['Passed over 1 other cluster in testdocs/main: one task is read.']);
  });

  test('TAC 2008: ids in attributes', async () => {
    const story = (id: string, text: string) =>
      `<DOC id="${id}" type="story" >\n<TEXT>\n<P>\n${text}\n</P>\n</TEXT>\n</DOC>`;
    const { clusters } = await read({
      'UpdateSumm08_test_topics.xml.txt': `<TACtaskdata year="2008"><topic id = "D0891A">
        <title> Mill </title><narrative> Follow it. </narrative>
        <docsetA id = "D0891A-A"><doc id = "AFP_ENG_20050523.0618" /></docsetA></topic></TACtaskdata>`,
      'docs/D0891A/D0891A-A/AFP_ENG_20050523.0618': story('AFP_ENG_20050523.0618', 'Burned.'),
      'docs/D0891A/D0891A-B/XIN_ENG_20050601.0002': story('XIN_ENG_20050601.0002', 'Sold.'),
      'eval/ROUGE/models/D0891-A.M.100.A.C': 'a',
      'eval/ROUGE/models/D0891-B.M.100.A.C': 'b',
      'eval/manual/pyramids/D0891-B.pyr': pyramid('sold'),
    });
    expect(clusters[1]).toEqual({
      id: 'D0891-B',
      language: 'en',
      words: 100,
      query: 'Mill. Follow it.',
      documents: [{ id: 'XIN_ENG_20050601.0002', date: '2005-06-01', text: 'Sold.' }],
      known: [{ id: 'AFP_ENG_20050523.0618', date: '2005-05-23', text: 'Burned.' }],
      references: ['b'],
      contributors: ['sold'],
    });
  });

  const year = (name: string) => ({
    [`${name}A/APW19990101.0001`]: newswire('Text.'),
    [`${name}.M.250.A.A`]: 'Model.',
  });

  test.each([
    [{ 'notes.txt': 'Hello.' }, /holds no DUC or TAC documents/],
    [{ 'D0691A/APW19990101.0001': newswire('Text.') }, /holds no model summaries.*D0691/],
    [{ ...year('D0691'), ...year('D0791') }, /holds several years/],
    [
      { ...year('D0691'), 'D0691A/APW19990101.0002': '<DOC><TEXT>Cut sh' },
      /APW19990101\.0002: is not TREC SGML/,
    ],
  ])('a folder that will not do is refused: %#', async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});

describe('cluster files', () => {
  const line = (fields: object = {}) =>
    JSON.stringify({ id: 'a', documents: [{ id: '1', text: 'Text.' }], ...fields });
  const readFile = (text: string) => readCorpus(join(folderOf({ 'c.jsonl': text }), 'c.jsonl'));

  test('defaults are filled in, whatever the line ends', async () => {
    const corpus = await readFile(
      `\ufeff${line({ query: null })}\r\n\r\n${line({ id: 'b', words: 50 })}\r\n`,
    );
    const common = { documents: [{ id: '1', text: 'Text.' }], known: [], references: [] };
    expect(corpus).toEqual({
      name: 'c.jsonl',
      notes: [],
      clusters: [
        { ...common, id: 'a', words: 100 },
        { ...common, id: 'b', words: 50 },
      ],
    });
  });

  test.each([
    ['{"id": ', 'each line must be one JSON object'],
    ['[1]', 'a line must be a JSON object; got [1]'],
    [line({ id: undefined }), '"id" must be a string; got nothing'],
    [line({ documents: ['Text.'] }), '"documents" must be an array of objects'],
    [line({ references: 'One.' }), '"references" must be an array of strings; got "One."'],
    [line({ words: -5 }), '"words" must be a positive integer; got -5'],
    [line(), 'the id "a" is on line 1 too'],
  ])('%s is refused with its line number', async (bad, message) => {
    await expect(readFile(`${line()}\n\n${bad}`)).rejects.toThrow(`c.jsonl, line 3: ${message}`);
  });

  test('an empty or missing file is refused', async () => {
    await expect(readFile('\n')).rejects.toThrow('holds no clusters');
    await expect(readCorpus(join(folderOf({}), 'none'))).rejects.toThrow('does not exist');
  });
});
