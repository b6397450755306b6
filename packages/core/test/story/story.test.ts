import { readFileSync } from 'node:fs';
import {
  emptyStory,
  follow,
  forgetBefore,
  InputError,
  knownDocuments,
  markRead,
  OptionError,
  parseStory,
  serializeStory,
  summarize,
  timeline,
} from '@infodist/core';
import { describe, expect, test } from 'vitest';

const time = '2026-03-05T09:00:00Z';
const toll = (count) => `${count} workers were killed in the fire, the county coroner said.`;
const first = {
  id: 'a.txt',
  date: '2026-03-02',
  text: `A fire broke out at the Harlow paper mill on Monday. ${toll('Three')}`,
};
const second = {
  id: 'b.txt',
  date: '2026-03-04',
  text: `${toll('Twelve')} The chief executive of the mill resigned on Wednesday.`,
};

/** Follows each list of documents in turn, through the file as a user would. */
async function run(steps, options = {}, story = emptyStory()) {
  const summaries = [];
  for (const documents of steps) {
    const followed = await follow(story, { documents, time, ...options });
    summaries.push(followed.summary);
    story = parseStory(serializeStory(followed.story));
  }
  return { story, summaries, last: summaries.at(-1) };
}

function expectQuotesToResolve(story) {
  for (const { sentences, changes } of timeline(story)) {
    for (const quote of [...sentences, ...changes.flatMap(({ before, after }) => [before, after])]) {
      const { text } = story.documents.find(({ id }) => id === quote.document);
      expect(text.slice(quote.start, quote.end).replace(/\s+/g, ' ')).toBe(quote.text);
    }
  }
}

describe('follow', () => {
  test('tells what a growing folder adds', async () => {
    const { story, summaries } = await run([[first], [first, second], [first, second]]);
    expect(summaries.map(({ status }) => status)).toEqual(['ok', 'ok', 'nothing-new']);
    expect(summaries[1].changes).toMatchObject([{ from: 'Three', to: 'Twelve' }]);
    expect(timeline(story).map(({ text }) => text)).toEqual([summaries[0].text, summaries[1].text]);
    expect(
      timeline(story)[1]
        .sources.map(({ id }) => id)
        .sort(),
    ).toEqual(['a.txt', 'b.txt']);
  });

  test('leaves the story as it is for a renamed, empty or absent file', async () => {
    const { story } = await run([[first]]);
    for (const documents of [[{ ...first, id: 'renamed.txt' }], [{ id: 'empty.txt', text: ' \n' }], []]) {
      const followed = await follow(story, { documents, time });
      expect(followed.summary.status).toBe('nothing-new');
      expect(followed.story).toBe(story);
    }
  });

  test('reads an edited file again, and keeps its earlier texts apart', async () => {
    const versions = ['Three', 'Twelve', 'Fifteen'].map((count) => [{ id: 'live.txt', text: toll(count) }]);
    const { story, last } = await run(versions);
    expect(last.changes).toMatchObject([{ from: 'Twelve', to: 'Fifteen', after: { document: 'live.txt' } }]);
    expect(story.documents.map(({ id }) => id)).toEqual([
      'live.txt (earlier)',
      'live.txt (earlier 2)',
      'live.txt',
    ]);
    expectQuotesToResolve(story);
  });

  describe.each(['all', 'summary'])('remembering %s', (remember) => {
    const status = (state, more = '') => [{ id: 'status.txt', text: `The checkout API is ${state}.${more}` }];

    test.each(['', ' Engineers are on call.'])('tells of an edit that is undone (%#)', async (more) => {
      const steps = [
        status('down'),
        status('up'),
        status('down', more),
        status('down', more),
        status('up', more),
      ];
      const { story, summaries } = await run(steps, { remember });
      expect(summaries.map(({ sentences }) => sentences[0]?.text.slice(20))).toEqual([
        'down.',
        'up.',
        'down.',
        undefined,
        'up.',
      ]);
      expectQuotesToResolve(story);
    });

    test('remembers what an overwritten file once said', async () => {
      const steps = [first.text, 'Schools will stay shut.', first.text, toll('Three')];
      const { summaries } = await run(
        steps.map((text) => [{ id: 'latest.txt', text }]),
        { remember },
      );
      expect(summaries.map(({ status }) => status)).toEqual(['ok', 'ok', 'nothing-new', 'nothing-new']);
    });
  });

  test('does not alter the story that it is given', async () => {
    const { story } = await run([[first]]);
    const before = serializeStory(story);
    await follow(story, { documents: [{ ...second, id: first.id }], time });
    expect(serializeStory(story)).toBe(before);
  });

  test.each([{ time: 'today' }, { remember: 'some' }])('refuses %o', async (option) => {
    await expect(follow(emptyStory(), { documents: [first], time, ...option })).rejects.toThrow(OptionError);
  });
});

describe('remembering only the summary', () => {
  const options = { remember: 'summary', budget: { sentences: 1 } };

  test('brings up what missed the budget, each sentence once, with no new documents', async () => {
    const wrapped = {
      id: 'c.txt',
      text: 'The river burst its banks. The army sent boats to\nVarda and the villages around it. Schools will stay shut.',
    };
    const { story, summaries } = await run([[wrapped], [], [wrapped], [], []], options);
    expect(summaries.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok', 'nothing-new', 'nothing-new']);
    expect(new Set(summaries.slice(0, 3).map(({ text }) => text)).size).toBe(3);
    expect(story.documents).toMatchObject([{ read: true }]);
    expectQuotesToResolve(story);
  });

  test('quotes a change from the document that was partly shown, and tells it once', async () => {
    const { story } = await run([[first]], { ...options, query: 'workers killed' });
    const later = await run([[second], [], [], []], options, story);
    expect(later.summaries.flatMap(({ changes = [] }) => changes)).toMatchObject([
      { before: { document: 'a.txt' }, to: 'Twelve' },
    ]);
    expect(later.summaries[0].sources.map(({ id }) => id).sort()).toEqual(['a.txt', 'b.txt']);
    expectQuotesToResolve(later.story);
  });

  test('never brings up a sentence that an edit has put right', async () => {
    const note = (verb) => [
      { id: 'note.txt', text: `The shop went offline at noon. Engineers ${verb} the checkout service.` },
    ];
    const { story } = await run([note('are examining')], { ...options, query: 'offline' });
    const { summaries } = await run([note('have repaired'), [], []], options, story);
    expect(summaries.map(({ text }) => text)).toEqual([
      'Engineers have repaired the checkout service.',
      '',
      '',
    ]);
  });

  test('never brings up a count that has since been replaced', async () => {
    const { summaries } = await run([[first, second], [], [], []], options);
    expect(summaries.map(({ text }) => text).join()).not.toContain('Three');
  });
});

describe('forgetBefore', () => {
  test('drops old documents and their quotes, and their files stay old', async () => {
    const story = forgetBefore((await run([[first], [second]])).story, '2026-03-03');
    expect(story.documents.map(({ id }) => id)).toEqual(['b.txt']);
    expect(serializeStory(story)).not.toContain('Three');
    expect((await follow(story, { documents: [first, second], time })).added).toEqual([]);
  });

  test('goes by when an undated document was seen', async () => {
    const { story } = await run([[{ id: 'note', text: toll('Three') }]]);
    expect(forgetBefore(story, '2026-03-05').documents).toHaveLength(1);
    expect(forgetBefore(story, '2026-03-06')).toMatchObject({ documents: [], runs: [] });
    expect(() => forgetBefore(story, 'last week')).toThrow(OptionError);
  });
});

test.each(['all', 'summary'])(
  'markRead, remembering %s, gives the story that follow does',
  async (remember) => {
    const options = { remember, budget: { sentences: 1 } };
    const { story } = await run([[{ id: 'a.txt', text: toll('Three') }]], options);
    const documents = [{ id: 'a.txt', text: second.text }];
    const summary = await summarize({ documents, known: knownDocuments(story, documents), ...options });
    const marked = markRead(story, documents, summary, { time, remember });
    expect(marked).toEqual((await run([documents], options, story)).story);
    expectQuotesToResolve(marked);
  },
);

describe('the story file', () => {
  const file = readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8');
  const edited = (fields) => JSON.stringify({ ...JSON.parse(file), ...fields });

  test('of version 1 can still be followed', async () => {
    const story = parseStory(`\ufeff${file}`);
    const forgotten = { id: 'notice.txt', text: 'The mill will hold an open day in spring.' };
    const { last } = await run([[forgotten, first, second]], {}, story);
    expect(serializeStory(story)).toBe(file);
    expect(last.text).toBe('The chief executive of the mill resigned on Wednesday.');
  });

  test.each([
    ['', /damaged: it is empty/],
    [file.slice(0, 200), /damaged: it is cut short/],
    [edited({ version: '1' }), /damaged: version/],
    [edited({ documents: [null] }), /damaged: documents\[0\]/],
    [edited({ documents: [first] }), /damaged: each of documents/],
    [edited({ runs: [{ time, sentences: [{}], changes: [] }] }), /damaged: each of runs/],
    [edited({ forgotten: undefined }), /damaged: forgotten/],
    [edited({ version: 2 }), /newer/],
    ['{"name": "my-package", "version": 1}', /not a story file/],
    ['null', /not a story file/],
    ['A fire broke out.', /not a story file/],
  ])('is refused when it should be (%#)', (text, message) => {
    expect(() => parseStory(text)).toThrow(InputError);
    expect(() => parseStory(text)).toThrow(message);
  });
});
