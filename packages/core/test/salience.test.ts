import { summarize, toMarkdown } from '@infodist/core';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../../test/cases.js';
import { documentsOf, strike } from './documents.js';

const linesOf = async (documents, words, options = {}) =>
  (await summarize({ documents, budget: { words }, ...options })).sentences.map(({ text }) => text);

test.each(casesOf('text', 'content', 'language'))(
  '$id: $why',
  async ({ documents, words, expect: wanted }) => {
    const lines = await linesOf(documents, words);
    expect(lines).not.toEqual([]);
    if (wanted.exactly) expect(lines).toEqual(wanted.exactly);
    for (const part of wanted.has ?? []) expect(lines.join(' ')).toContain(part);
    for (const part of wanted.lacks ?? []) expect(lines.join(' ')).not.toContain(part);
    expect(wanted.opensWithout ?? []).not.toContain(lines[0].split(' ')[0]);
  },
);

describe('what is chosen', () => {
  test('what several sources say beats what one does', async () => {
    const text = (await linesOf(strike, 26)).join(' ');
    expect(text).toMatch(/strike.*Forty ships/);
  });

  test('lightly edited copies count as one source', async () => {
    const prize = (day) =>
      `A bakery on Linden Street won the regional prize on ${day} for its dark rye bread. The owner thanked her staff for years of early mornings.`;
    const copies = ['Monday', 'Tuesday', 'Friday', 'Sunday', 'Saturday'].map(prize);
    const { sentences } = await summarize({
      documents: documentsOf(...copies, ...strike.map(({ text }) => text)),
      budget: { sentences: 1 },
    });
    expect(sentences[0].text).toContain('strike');
    expect(sentences[0].reason.sources).toBe(3);
  });

  test('a query finds a side issue', async () => {
    expect(await linesOf(strike, 16, { query: 'When was the last stoppage?' })).toContain(
      'The last stoppage was in 1994.',
    );
  });

  test('a query that matches nothing gives a general summary, and says so', async () => {
    const summary = await summarize({ documents: strike, budget: { words: 16 }, query: 'the zebras' });
    expect(summary).toMatchObject({ text: expect.stringContaining('strike'), unanswered: true });
    expect(toMarkdown(summary)).toContain('No sentence here has a word of the query');
    expect(await summarize({ documents: strike, query: 'ship' })).not.toHaveProperty('unanswered');
  });

  test('a single document gives its main point', async () => {
    expect(await linesOf([strike[0]], 15)).toEqual([expect.stringContaining('began a strike')]);
  });

  test('a footer that no list knows is left out, in any language', async () => {
    const footer = 'Kirjoita meille osoitteeseen Satamakatu viisi, niin vastaamme viikon kuluessa.';
    const documents = strike.map(({ id, text }) => ({ id, text: `${text}\n\n${footer}` }));
    expect(await linesOf(documents, 300)).not.toContain(footer);
  });

  test('junk is returned if there is nothing else', async () => {
    expect(await linesOf(documentsOf('All rights reserved.'), 10)).toEqual(['All rights reserved.']);
  });
});

describe('how it reads', () => {
  test('one point is made once, even with room to spare', async () => {
    const lines = await linesOf(strike, 300);
    expect(lines.filter((line) => /dock workers/i.test(line))).toHaveLength(1);
    expect(lines.filter((line) => line.includes('Forty ships'))).toHaveLength(1);
  });

  test('a rewording with a detail of its own gives way to a new point', async () => {
    const documents = documentsOf(
      'The oyster beds of Skerrow were closed on Tuesday after diesel from the stranded ferry Marigold spread across the bay.',
      'Diesel from a split tank has spread across the bay, and officials have closed the oyster beds until further notice. Tugs are on their way from the mainland to refloat the ship at high tide.',
    );
    const lines = await linesOf(documents, 42);
    expect(lines.filter((line) => line.includes('oyster'))).toHaveLength(1);
  });

  test('the same deed in the same words is told once, whatever is added to it', async () => {
    const documents = documentsOf(
      'Tugs pulled the ferry off Gannet Reef at high tide and began towing it to a mainland dry dock.',
      'Salvage tugs pulled the ferry Marigold off Gannet Reef on Wednesday, to cheers from a crowd on the harbour wall. Divers had sealed the split fuel tank an hour earlier.',
    );
    expect((await linesOf(documents, 40)).filter((line) => line.includes('pulled'))).toHaveLength(1);
  });

  test('lines that look alike but differ are all kept when there is room', async () => {
    const notes = [
      'Fixed a crash when opening large files on Windows',
      'Fixed a crash when opening large files on Linux',
      'Fixed a crash when saving large files on Windows',
    ];
    expect(await linesOf(documentsOf(notes.map((note) => `- ${note}`).join('\n')), 100)).toEqual(notes);
  });

  test('a sentence that holds another and much more is no repeat of it', async () => {
    const texts = ['The cache is now shared.', 'Workers share one cache, which halves their memory use.'];
    // The fuller one sets the scene, so it opens.
    expect(await linesOf(documentsOf(...texts), 100)).toEqual(texts.toReversed());
  });

  test('a pronoun comes straight after its owner at every budget', async () => {
    const documents = documentsOf(
      'Mayor Ines Varga spoke on Thursday. She said the budget would double spending on trams.',
      'The council met in the town hall. The budget will double spending on new trams and buses.',
    );
    for (let words = 6; words < 40; words++) {
      const lines = await linesOf(documents, words);
      const place = lines.findIndex((line) => line.startsWith('She'));
      expect(place === -1 || lines[place - 1]?.startsWith('Mayor')).toBe(true);
    }
  });

  test('it opens on a lead, then follows time', async () => {
    const documents = [
      { id: 'late', date: '2026-03-05', text: 'Engineers reopened the Selby bridge after repairs.' },
      {
        id: 'early',
        date: '2026-03-01',
        text: 'A barge struck the Selby bridge and closed it. Traffic was sent through Ashby.',
      },
    ];
    expect((await linesOf(documents, 100)).map((line) => line.split(' ')[0])).toEqual([
      'A',
      'Traffic',
      'Engineers',
    ]);
  });

  test('a reason names words of its own sentence', async () => {
    const { sentences, search } = await summarize({ documents: strike, budget: { words: 40 } });
    expect(search).toEqual({ optimal: true, gap: 0 });
    expect(sentences[0].reason.elements.map(({ text }) => text)).toContain('Port Selby');
    expect(sentences[0].reason.elements.map(({ text }) => text)).not.toContain('Selby');
    for (const { text, reason } of sentences)
      for (const element of reason.elements) expect(text).toContain(element.text);
  });
});

test('thousands of sentences are narrowed, and no optimum is claimed', async () => {
  const documents = documentsOf(
    ...Array.from({ length: 2500 }, (_, n) => `Depot${n} sent crate${n} by route${n % 50} to the harbour.`),
  );
  const short = await summarize({ documents });
  expect(short.search).toEqual({ optimal: false });
  expect(short.sentences).toHaveLength(12);
  expect((await summarize({ documents, budget: { ratio: 1 } })).sentences).toHaveLength(2500);
});

test('an update says how much is new, and how much did not fit', async () => {
  const known = [{ id: 'old', text: 'The mill burned on Monday.' }];
  const documents = documentsOf(
    'The mill burned on Monday. Its owner, Norr Corp, was fined heavily. Two fire crews stayed overnight.',
  );
  const { coverage } = await summarize({ documents, known, budget: { words: 6 } });
  expect(coverage).toEqual({ total: 17, new: 12, omitted: 7 });
});

describe('with room for all of it', () => {
  test.each([
    ['The council voted for the merger.', 'The council voted against the merger.'],
    ['The board approved the merger on Monday.', 'The board rejected the proposed merger on Monday.'],
    ['Alice owes Bob 50 dollars.', 'Bob owes Alice 50 dollars.'],
    ['Works with iOS but not Android.', 'Works with Android but not iOS.'],
  ])('two sources may disagree: %s', async (...texts) => {
    expect((await linesOf(documentsOf(...texts), 100)).sort()).toEqual(texts.toSorted());
  });

  test.each([
    ['The server crashed on Monday.', 'The server crashed on Monday, losing 4,000 orders.'],
    ['Der Akku ist gut.', 'Der Akku ist schlecht.'],
    [
      'This report covers the outage.',
      'An alarm fired.',
      'Engineers restarted the cluster after the cluster ran out of disk.',
    ],
    ['Is the migration reversible?', 'No.'],
    ['Nice phone.', 'Too expensive'],
    ['THE CHARGER CAUGHT FIRE IN MY KITCHEN'],
  ])('one document comes back whole and in order: %s', async (...texts) => {
    expect(await linesOf(documentsOf(texts.join(' ')), 100)).toEqual(texts);
  });

  test('a sentence that could never fit takes nothing from the rest', async () => {
    const texts = ['alpha', 'beta', 'gamma'].map(
      (name) => `The nightly backup failed on the server ${name}.`,
    );
    const long = `Auditors ${'listed one more fault and '.repeat(30)}left.`;
    expect(await linesOf(documentsOf([...texts, long].join(' ')), 100)).toEqual(texts);
  });

  test('the warning that short notes open with is no template', async () => {
    const texts = ['The council has closed two schools.', 'Engineers expect to finish repairs by Friday.'];
    const documents = documentsOf(...texts.map((text) => `Do not drink the tap water.\n\n${text}`));
    expect(await linesOf(documents, 100)).toContain('Do not drink the tap water.');
  });

  test("a pronoun does not follow another document's person", async () => {
    const documents = documentsOf(
      'Maria Lopez runs the bank. The case closed on time.',
      'Anna Berg owns a copper mine. The case closed on time. She was jailed for bribery.',
    );
    const lines = await linesOf(documents, 100);
    expect(lines.indexOf('She was jailed for bribery.')).toBeGreaterThan(
      lines.indexOf('Anna Berg owns a copper mine.'),
    );
  });

  test('thousands of pronouns in a row are all given', async () => {
    const texts = Array.from({ length: 4000 }, (_, n) => `He sold w${n} to v${n}.`);
    expect(await linesOf(documentsOf(`Tom Baker runs the bank. ${texts.join(' ')}`), 30_000)).toHaveLength(
      4001,
    );
  });
});

test('the one odd line of a long log is found', async () => {
  const lines = Array.from(
    { length: 3000 },
    (_, n) => `10:10:10 INFO request ${n} to the payment service completed in ${n % 90} ms`,
  );
  const fatal = '10:30:00 FATAL disk full on primary database, writes rejected';
  expect(await linesOf(documentsOf([...lines, fatal].join('\n')), 100)).toContain(fatal);
});

test("a speaker's words come with the label of their turn", async () => {
  const text =
    'ALICE: I want to keep the vendor.\nBOB: Well. I think we should fire the vendor and sue the vendor.\nALICE: We vote on Friday.';
  for (let words = 12; words < 30; words++) {
    const lines = await linesOf(documentsOf(text), words);
    const place = lines.findIndex((line) => line.startsWith('I think'));
    expect(place === -1 || lines[place - 1] === 'BOB: Well.').toBe(true);
  }
});
