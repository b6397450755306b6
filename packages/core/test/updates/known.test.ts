import { analyze, novelty, summarize } from '@infodist/core';
import { holds, StatementReader } from '@infodist/elements/claims';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const input = (known, text, language = 'en') => ({
  known: [{ id: 'old', text: known }],
  documents: [{ id: 'new', text }],
  language,
});

const killed = 'Three workers were killed in the fire, the county coroner said.';
const employs = 'The mill employs about 400 people and has operated beside the river since 1921.';

describe('a sentence is old', () => {
  test.each([
    [killed, 'The county coroner said three workers were killed in the fire.'],
    [killed, 'The county coroner said that 3 workers were killed in the fire.'],
    [killed, 'THREE WORKERS WERE KILLED IN THE FIRE, THE COUNTY CORONER SAID.'],
    [killed, 'Three workers were killed in the fire.'],
    [killed, 'Three workers were killed, the county coroner said.'],
    [employs, 'The mill has operated beside the river since 1921 and employs about 400 people.'],
    [employs, 'The mill has operated beside the river since 1921.'],
    ['A fire broke out at the mill early on Monday.', 'Early on Monday, a fire broke out at the mill.'],
    ['On Monday a fire broke out at the mill.', 'A fire broke out at the mill on Monday.'],
    ['A fire broke out in Eastwick on Monday.', 'A fire broke out on Monday in Eastwick.'],
    [
      'The road was closed and the school was evacuated.',
      'The school was evacuated and the road was closed.',
    ],
    ['The fire, police said, was started deliberately.', 'Police said the fire was started deliberately.'],
    ['If the river rises, the bridge will close.', 'The bridge will close if the river rises.'],
    ['The chief executive, Dana Okafor, resigned on Friday.', 'The chief executive resigned on Friday.'],
    ['The chief executive, Dana Okafor, resigned on Friday.', 'Dana Okafor resigned on Friday.'],
    ['Police said the fire was not started deliberately.', "The fire wasn't started deliberately."],
    ['The mill reopened on Friday and has not laid anyone off.', 'The mill reopened on Friday.'],
    ['About 2,000 homes lost power.', 'About two thousand homes lost power.'],
    [
      'Repairs will cost $2.5 million, or 12% of sales.',
      'Repairs will cost 2,500,000 dollars, or twelve per cent of sales.',
    ],
    ['“Is it safe?” Okafor asked.', '“Is it safe?”\nOkafor asked.'],
    [
      "L'incendie a fait trois morts, selon la préfecture.",
      "Selon la préfecture, l'incendie a fait 3 morts.",
      'fr',
    ],
    ["L'usine emploie 2 000 personnes et tourne depuis 1921.", "L'usine emploie 2000 personnes.", 'fr'],
  ])('after "%s": %s', async (known, text, language) => {
    expect((await summarize(input(known, text, language))).status).toBe('nothing-new');
  });
});

describe('a sentence is new', () => {
  test.each([
    ['The alarm rang before the blast.', 'The alarm rang after the blast.'],
    ['Prices went up on Monday.', 'Prices went down on Monday.'],
    ['Police said he started the fire.', 'Police said she started the fire.'],
    ['The mill may close in June.', 'The mill will close in June.'],
    ['The mill closes in June.', 'The mill closed in June.'],
    ['The university was founded in 1921.', 'The universe was founded in 1921.'],
    ['Okafor or Menon will resign.', 'Okafor and Menon will resign.'],
    ['Release 3.1 is affected by the flaw.', 'Release 3.10 is affected by the flaw.'],
    ['The low will be 5 degrees tonight.', 'The low will be -5 degrees tonight.'],
    ['The fine was set at $40.', 'The fine was set at €40.'],
    ['The nightly backup is ✅ again.', 'The nightly backup is ❌ again.'],
    ['The mayor has resigned?', 'The mayor has resigned.'],
    // Swapped roles.
    ['The council sued Norr Corp.', 'Norr Corp sued the council.'],
    ['The council sued Norr Corp and the mill owner.', 'The mill owner and the council sued Norr Corp.'],
    ['The fire killed 3 people and injured 12.', 'The fire killed 12 people and injured 3.'],
    ['Three died in Eastwick and five died in Harlow.', 'Three died in Harlow and five died in Eastwick.'],
    ['Okafor, the mayor, sued Menon, the clerk.', 'Okafor, the clerk, sued Menon, the mayor.'],
    ['Flights go from Oslo to Varda.', 'Flights go from Varda to Oslo.'],
    ['Okafor resigned after Menon was arrested.', 'Menon was arrested after Okafor resigned.'],
    ['Okafor said Menon lied.', 'Menon said Okafor lied.'],
    // Parts that the whole does not assert.
    ['Police denied that the fire was started deliberately.', 'The fire was started deliberately.'],
    ['Police never said the fire was started deliberately.', 'The fire was started deliberately.'],
    ['The fire was started deliberately, according to a false report.', 'The fire was started deliberately.'],
    ['The bridge will close if the river rises.', 'The bridge will close.'],
    ['Unless the rain stops, the bridge will close.', 'The bridge will close.'],
    ['No workers were killed in the fire.', 'Workers were killed in the fire.'],
    ['No one was hurt in the east wing.', 'No one was hurt.'],
    ['The son of the mayor was arrested.', 'The mayor was arrested.'],
    ['The deputy mayor was arrested.', 'The mayor was arrested.'],
    ['Talks between the union and the company collapsed.', 'The company collapsed.'],
    ['Up to 400 people lost their jobs.', '400 people lost their jobs.'],
    ['Le pont sera fermé, si la rivière monte.', 'Le pont sera fermé.', 'fr'],
    ['Silta suljetaan, jos joki nousee.', 'Silta suljetaan.', 'fi'],
    ['Der Rat verklagte den Bürgermeister.', 'Den Rat verklagte der Bürgermeister.', 'de'],
    ['Ο πρόεδρος αποφυλακίστηκε χθες.', 'Ο πρόεδρος αποφυλακίζεται χθες.', 'el'],
    ['市政府起诉了这家公司。', '这家公司起诉了市政府。', 'zh'],
  ])('after "%s": %s', async (known, text, language) => {
    expect((await summarize(input(known, text, language))).text).toBe(text);
  });
});

test('the index finds what comparing all pairs does', async () => {
  const clause = fc
    .tuple(
      fc.constantFrom('the mill', 'Okafor', 'three workers', '3 workers', 'twelve workers'),
      fc.constantFrom('closed', 'was not found', "wasn't found", 'lost $5', 'lost five dollars'),
      fc.constantFrom('', ' on Monday', ' in Eastwick', ' if it rained'),
    )
    .map((parts) => `${parts[0]} ${parts[1]}${parts[2]}`);
  const sentence = fc
    .tuple(
      fc.array(clause, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(', ', ' and ', ', police said, '),
    )
    .map(([clauses, joint]) => `${clauses.join(joint)}.`);
  const text = fc.array(sentence, { minLength: 5, maxLength: 25 }).map((all) => all.join('\n\n'));
  const outcomes = new Set();

  await fc.assert(
    fc.asyncProperty(text, text, async (known, fresh) => {
      const analysis = await analyze(input(known, fresh));
      const reader = new StatementReader(analysis.lexicon);
      const held = analysis.sentences.map((part) =>
        analysis.knownSentences.some((whole) => holds(reader.read(whole), reader.read(part))),
      );
      for (const outcome of held) outcomes.add(outcome);
      expect(novelty(analysis).map((quote) => quote.novelty === 0)).toEqual(held);
    }),
    { seed: 5, numRuns: 100 },
  );
  expect(outcomes.size).toBe(2);
});

test('novelty runs from a known sentence, through a near one, to a change or an unrelated one', async () => {
  const known = `${killed} The jury convicted the mill manager of negligence.`;
  const text = `${killed} The jury acquitted the mill manager of negligence. ${killed.replace('Three', 'Ten')} Schools reopened.`;
  const quotes = novelty(await analyze(input(known, text)));

  expect(quotes.map((quote) => quote.novelty)).toEqual([0, 0.4, 1, 1]);
  expect(quotes[0]).toEqual({ text: killed, document: 'new', start: 0, end: killed.length, novelty: 0 });
});
