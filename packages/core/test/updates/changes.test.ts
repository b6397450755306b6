import { summarize } from '@infodist/core';
import { describe, expect, test } from 'vitest';

const marks = ({ changes = [] }) => changes.map(({ from, to }) => `${from} → ${to}`);
const update = (known, text, language = 'en') =>
  summarize({ known: [{ id: 'old', text: known }], documents: [{ id: 'new', text }], language });
const dated = (texts, firstDay = 1) =>
  texts.map((text, day) => ({ id: `day ${firstDay + day}`, date: `2026-05-0${firstDay + day}`, text }));

describe('a change', () => {
  test.each([
    ['Repairs will cost $2 million.', 'Repairs will cost $3.5 million.', '$2 million → $3.5 million'],
    ['The fire killed 3 people and injured 12.', 'The fire killed 3 people and injured 20.', '12 → 20'],
    ['At least 20 people died in the flood.', 'The death toll from the flood has risen to 23.', '20 → 23'],
    [
      'The blast injured nine people.',
      'Fifteen people were wounded in the blast, doctors said.',
      'nine → Fifteen',
    ],
    ['Three people died in the mill fire.', 'The mill fire has now claimed 12 lives.', 'Three → 12'],
    [
      'The company will cut 400 jobs at its Harlow plant.',
      'Managers confirmed plans to cut 650 jobs at the Harlow plant.',
      '400 → 650',
    ],
    [
      'The outage affected 1,200 customers.',
      'The number of customers affected by the outage rose to 4,500.',
      '1,200 → 4,500',
    ],
    ['The trial will begin on May 5.', 'The trial will begin on June 2.', 'May 5 → June 2'],
    ['The vote is scheduled for Monday.', 'The vote has been postponed to Friday.', 'Monday → Friday'],
    [
      'The trial is set to open on March 3.',
      'The trial was postponed until April 14, the court said.',
      'March 3 → April 14',
    ],
    ['Inspectors found a gas leak.', "Inspectors didn't find any gas leak.", " → didn't"],
    ['The water is not safe to drink.', 'The water is safe to drink.', 'not → '],
    [
      'Police said the fire was started deliberately.',
      'The fire was not started deliberately, a report concluded.',
      ' → not',
    ],
    ['Bei dem Brand starben drei Menschen.', 'Bei dem Brand starben 12 Menschen.', 'drei → 12', 'de'],
    ['Le feu est maîtrisé.', "Le feu n'est pas maîtrisé.", ' → pas', 'fr'],
    ['Мост открыт для движения.', 'Мост не открыт для движения.', ' → не', 'ru'],
    ['火灾造成3人死亡。', '火灾造成12人死亡。', '3 → 12', 'zh'],
    ['أدى الحريق إلى مقتل ٣ عمال.', 'أدى الحريق إلى مقتل ١٢ عمال.', '٣ → ١٢', 'ar'],
  ])('from "%s" to "%s"', async (known, text, mark, language) => {
    const summary = await update(known, text, language);
    expect(marks(summary)).toEqual([mark]);
    expect(summary.text).toBe(text);
  });

  test('is listed once, against the latest known value', async () => {
    const toll = (count) => `The flood has killed ${count} people.`;
    const documents = dated([toll(30), 'The death toll from the flood rose to 30.'], 3);
    expect(marks(await summarize({ known: dated([toll(5), toll(12)]).reverse(), documents }))).toEqual([
      '12 → 30',
    ]);
  });
});

describe('no change', () => {
  test.each([
    ['More than 150 people died in the storm.', 'At least 156 people died in the storm.'],
    ['The quake killed 17,997 people.', 'The quake killed nearly 18,000 people.'],
    ['The dam cost $2.46 million.', 'The dam cost $2.5 million.'],
    ['Three people died in the fire.', 'Nine people were injured in the fire.'],
    ['Three workers died in the fire.', 'Two firefighters died in the fire.'],
    ['Three people died in the fire.', 'Five people died in the crash.'],
    ['Three people died in the east wing.', 'Five people died in the west wing.'],
    ['Floods killed 17 people in Varda.', 'Floods killed 40 people in Harlow.'],
    ['Three people died in the fire.', 'Another two people died in the fire.'],
    ['Three people died in the fire.', 'Officials said 20 people could have died in the fire.'],
    ['Three people died in the fire.', 'In 1978, 20 people died in a fire.'],
    ['The mill sold 400 tons in March.', 'The mill sold 520 tons in April.'],
    ['The index fell 30 points on Monday.', 'The index fell 55 points on Tuesday.'],
    ['Line 2 is closed for repairs.', 'Line 3 is closed for repairs.'],
    ['Okafor, 45, ran the mill.', 'Okafor ran the mill for 12 years.'],
    ['The mill cannot reopen.', 'The mill should not reopen.'],
    ['The cause has not been determined.', 'The cause has yet to be determined.'],
    ['The bridge in Varda was damaged.', 'The bridge in Harlow was not damaged.'],
  ])('from "%s" to "%s"', async (known, text) => {
    expect(await update(known, text)).toMatchObject({ text, changes: [] });
  });
});

describe('among dated documents', () => {
  const tolls = [
    'Floods in the Varda valley have killed 17 people.',
    'The death toll from the Varda floods rose to 62 on Tuesday.',
    'At least 140 people have died in the floods, officials said.',
  ];

  test('the latest value of a running count stands, however it is worded', async () => {
    const summary = await summarize({ documents: dated(tolls).reverse() });
    expect(summary.text).toBe(tolls[2]);
    expect(marks(summary).sort()).toEqual(['17 → 140', '62 → 140']);
  });

  test('it does so against known documents too', async () => {
    const summary = await summarize({ known: dated(tolls.slice(0, 1)), documents: dated(tolls.slice(1), 2) });
    expect(summary.text).toBe(tolls[2]);
    expect(marks(summary).sort()).toEqual(['17 → 140', '62 → 140']);
  });

  test('it does so in other languages', async () => {
    const texts = [17, 62].map((count) => `Les inondations ont fait ${count} morts dans la vallée.`);
    expect((await summarize({ documents: dated(texts), language: 'fr' })).text).toBe(texts[1]);
  });

  test('a stale report that arrives late does not roll the count back', async () => {
    const known = dated([tolls[0].replace('17', '140')], 5);
    const summary = await summarize({ known, documents: dated([tolls[0]]) });
    expect(summary.status).toBe('nothing-new');
    expect(marks(summary)).toEqual(['17 → 140']);
  });

  test('a late reprint of a known value replaces nothing', async () => {
    const summary = await summarize({ known: dated([tolls[0]]), documents: dated([tolls[1], tolls[0]], 2) });
    expect(summary.text).toBe(tolls[1]);
  });

  test('a sentence with the latest value of one count stays', async () => {
    const texts = [
      'The floods have killed 17 people.',
      'The floods have killed 62 people and injured 90.',
      'The floods have injured 200 people.',
    ];
    const { text } = await summarize({ documents: dated(texts) });
    expect(text).toContain('62');
    expect(text).not.toContain('17');
  });

  test('a value in a heading replaces nothing', async () => {
    const documents = dated([
      tolls[0],
      '# Floods in the Varda valley have killed 62 people\n\nThe army sent boats to the valley.',
    ]);
    expect((await summarize({ documents })).text).toContain('17 people');
  });

  test.each([
    ['Sales were 400 tons in March.', 'Sales were 520 tons in April.'],
    ['The mill reported revenue of $4 million.', 'The mill reported revenue of $6 million.'],
    ['Road accidents killed 17 people this month.', 'Road accidents killed 25 people this month.'],
    ['The clinic recorded 40 new cases.', 'The clinic recorded 55 new cases.'],
    ['Sales for the month came to a total of 400 tons.', 'Sales for the month came to a total of 520 tons.'],
    ['Eastwick beat Harlow by 3 goals.', 'Eastwick beat Harlow by 5 goals.'],
    ['A bomb killed 3 people on Monday.', 'A bomb killed 8 people on Friday.'],
    ['Floods in Varda have killed 17 people.', 'Floods in Harlow have killed 40 people.'],
    ['Varda has confirmed 17 cases so far.', 'Harlow has confirmed 40 cases so far.'],
    ['A bus crash killed 4 people.', 'A train crash killed 9 people.'],
    ['A fire has killed 4 people.', 'A landslide has killed 9 people.'],
  ])('a series is no running count: "%s", "%s"', async (...texts) => {
    expect(marks(await summarize({ documents: dated(texts) }))).toEqual([]);
  });

  test('values with one date, or with none, all stand', async () => {
    for (const date of ['2026-05-01', undefined]) {
      const documents = tolls.map((text, index) => ({ id: `${index}`, text, date }));
      expect(marks(await summarize({ documents }))).toEqual([]);
    }
  });
});
