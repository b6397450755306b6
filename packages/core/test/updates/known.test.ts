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
    ['The hearing is set for March 5, 2026.', 'The hearing is set for 5 March 2026.'],
    ['The hearing is set for Sept. 3rd.', 'The hearing is set for September 3.'],
    ['The vote is on the 5th of March.', 'The vote is on March 5.'],
    ['The ticket costs $20.00 at the door.', 'The ticket costs $20 at the door.'],
    ['Half a million people lost power in the storm.', '500,000 people lost power in the storm.'],
    ['She finished third in the marathon.', 'She finished 3rd in the marathon.'],
    ['The dose is 5mg twice a day.', 'The dose is 5 mg twice a day.'],
    ['The meeting starts at 3pm in the library.', 'The meeting starts at 3:00 p.m. in the library.'],
    ['The club paid £40m for the striker.', 'The club paid £40 million for the striker.'],
    ['The video got 10k views.', 'The video got 10,000 views.'],
    ['The ferry sank off Korsa on Monday.', 'UPDATE 2: The ferry sank off Korsa on Monday.'],
    ['Okafor and Menon attended the meeting.', 'Menon and Okafor attended the meeting.'],
    [
      'The storm closed the port, but the airport stayed open.',
      'The airport stayed open, but the storm closed the port.',
    ],
    ['The bridge is closed because of the flood.', 'The bridge is closed.'],
    ['Rund 2.000 Haushalte waren ohne Strom.', 'Rund zweitausend Haushalte waren ohne Strom.', 'de'],
    ['Im Bus saßen dreiundzwanzig Kinder.', 'Im Bus saßen 23 Kinder.', 'de'],
    ['Die Firma investiert 2,5 Millionen Euro.', 'Die Firma investiert 2.500.000 €.', 'de'],
    ['La ville compte quatre-vingt-douze écoles.', 'La ville compte 92 écoles.', 'fr'],
    ['Les prix ont augmenté de cinq pour cent.', 'Les prix ont augmenté de 5 %.', 'fr'],
    ["Le port est fermé et l'aéroport reste ouvert.", "L'aéroport reste ouvert et le port est fermé.", 'fr'],
    ['El autobús llevaba treinta y dos pasajeros.', 'El autobús llevaba 32 pasajeros.', 'es'],
    ['Без света остались две тысячи домов.', 'Без света остались 2000 домов.', 'ru'],
    ['火灾造成十二人死亡，另有三十人受伤。', '火灾造成12人死亡。', 'zh'],
    ['约1.2万名居民被疏散。', '约12000名居民被疏散。', 'zh'],
    ['火災で３人が死亡した。', '火災で三人が死亡した。', 'ja'],
    ['आग में पांच लोगों की मौत हो गई।', 'आग में 5 लोगों की मौत हो गई।', 'hi'],
    ['आग में तीन लोगों की मौत हो गई और दस लोग घायल हो गए।', 'आग में तीन लोगों की मौत हो गई।', 'hi'],
    ['أغلقت السلطات الجسر صباح الاثنين، بحسب الشرطة.', 'أغلقت السلطات الجسر صباح الاثنين.', 'ar'],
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
    ['The bonds are rated AA by the agency.', 'The bonds are rated AA- by the agency.'],
    ["The fund's return was $5 million.", "The fund's return was -$5 million."],
    ['The low will be 5 degrees.', 'The low will be –5 degrees.'],
    ['The plant produces 5 MW at peak.', 'The plant produces 5 mW at peak.'],
    ['The meeting is at 9 am.', 'The meeting is at 9 pm.'],
    ['On March 5, 12 people were hurt.', 'On March 12, 5 people were hurt.'],
    ['All but three passengers survived.', 'All three passengers survived.'],
    ['事故造成五人受伤。', '事故造成二三人受伤。', 'zh'],
    ['Hubo entre mil y dos mil heridos.', 'Hubo entre 3000 heridos.', 'es'],
    ['Hubo cien heridos.', 'Hubo cientos heridos.', 'es'],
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
    ['The drug is safe in mice.', 'The drug is safe.'],
    ['The road is closed to lorries.', 'The road is closed.'],
    ['The vaccine was approved for adults.', 'The vaccine was approved.'],
    ['The service is down in Europe.', 'The service is down.'],
    ['In a simulation, the dam failed.', 'The dam failed.'],
    ['The bridge will close when the river reaches the deck.', 'The bridge will close.'],
    ['The company failed to meet the target.', 'The company failed.'],
    ['The drug works, but not in children.', 'The drug works.'],
    ['一旦河水上涨，大桥将关闭。', '大桥将关闭。', 'zh'],
    ['По неподтвержденным данным, министр ушел в отставку.', 'Министр ушел в отставку.', 'ru'],
    ['अगर नदी बढ़ती है, पुल बंद होगा।', 'पुल बंद होगा।', 'hi'],
    ['إذا ارتفع النهر، سيغلق الجسر.', 'سيغلق الجسر.', 'ar'],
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

test.each([
  ['- [ ] Send the contract to the supplier', '- [x] Send the contract to the supplier'],
  ['- [x] Send the contract to the supplier', '- [ ] Send the contract to the supplier'],
  ['INVESTIGATING - Errors on the checkout API.', 'RESOLVED - Errors on the checkout API.'],
])('a new status is news: %s, then %s', async (before, after) => {
  const { text } = await summarize({
    known: [{ id: 'a', text: before }],
    documents: [{ id: 'b', text: after }],
  });
  expect(text).toBe(after.replace(/^- /, ''));
});
