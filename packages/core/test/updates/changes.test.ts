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
    ['The Pro plan costs $20 per month.', 'The price of the Pro plan is now $25 per month.', '$20 → $25'],
    [
      'The budget for the project is $2 million.',
      'The project budget has been raised to $3.5 million.',
      '$2 million → $3.5 million',
    ],
    ['A monthly pass costs €49.', 'The price of a monthly pass will rise from €49 to €58.', '€49 → €58'],
    [
      'The subscription costs $9.99 a month.',
      'The company raised the subscription to $12.99 a month.',
      '$9.99 → $12.99',
    ],
    [
      'The earthquake had a magnitude of 6.1.',
      "The agency revised the earthquake's magnitude to 6.4.",
      '6.1 → 6.4',
    ],
    [
      'The repairs are expected to cost $2 million.',
      'The repairs are now expected to cost $5 million, the council said.',
      '$2 million → $5 million',
    ],
    ['The library requires Node 18 or later.', 'The library requires Node 20 or later.', '18 → 20'],
    ['The current stable version is 2.4.1.', 'The current stable version is 2.4.2.', '2.4.1 → 2.4.2'],
    ['Turnout was 61%.', 'Turnout was 64%.', '61% → 64%'],
    ['The dose is 5mg twice a day.', 'The dose is 10mg twice a day.', '5 → 10'],
    ['Three workers were killed in the fire.', 'The fire claimed the lives of five workers.', 'Three → five'],
    [
      'Three workers were killed in the fire.',
      'Five workers died in the blaze, the coroner said.',
      'Three → Five',
    ],
    ['The launch is planned for March 12.', 'The team moved the launch to April 2.', 'March 12 → April 2'],
    [
      'The deadline for applications is March 5.',
      'The deadline for applications has been extended to March 19.',
      'March 5 → March 19',
    ],
    ['The meeting is at 3 pm.', 'The meeting has been moved to 4 pm.', '3 pm → 4 pm'],
    ['Customer data was not exposed in the breach.', 'The breach exposed customer data.', 'not → '],
    ['No one was injured in the fire.', 'Three people were injured in the fire.', 'No → '],
    [
      'Bei dem Brand kamen drei Menschen ums Leben.',
      'Die Zahl der Toten nach dem Brand stieg auf zwölf.',
      'drei → zwölf',
      'de',
    ],
    ['Der Eintritt kostet 12 Euro.', 'Der Eintritt kostet jetzt 15 Euro.', '12 Euro → 15 Euro', 'de'],
    [
      "L'incendie a fait trois morts à Lyon.",
      "Le bilan de l'incendie de Lyon s'élève désormais à douze morts.",
      'trois → douze',
      'fr',
    ],
    ['La votación será el 5 de marzo.', 'La votación será el 12 de abril.', '5 de marzo → 12 de abril', 'es'],
    [
      'В результате пожара погибли три человека.',
      'Число погибших в результате пожара выросло до 12.',
      'три → 12',
      'ru',
    ],
    ['火灾造成3人死亡。', '火灾死亡人数上升至12人。', '3 → 12', 'zh'],
    ['会议将于3月5日举行。', '会议将于5月3日举行。', '3月5日 → 5月3日', 'zh'],
    ['工場の火災で3人が死亡した。', '工場の火災による死者は12人に増えた。', '3 → 12', 'ja'],
    ['容疑者は逮捕された。', '容疑者は逮捕されなかった。', ' → なか', 'ja'],
    ['أسفر الحريق عن مقتل 3 أشخاص.', 'ارتفع عدد قتلى الحريق إلى 12.', '3 → 12', 'ar'],
    ['आग में 3 लोगों की मौत हो गई।', 'आग में मरने वालों की संख्या बढ़कर 12 हो गई।', '3 → 12', 'hi'],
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
    ['Three people died in the fire.', 'Back in 1962, 26 people died in a warehouse fire.'],
    ['The mill sold 400 tons in March.', 'The mill sold 520 tons in April.'],
    ['The index fell 30 points on Monday.', 'The index fell 55 points on Tuesday.'],
    ['Line 2 is closed for repairs.', 'Line 3 is closed for repairs.'],
    ['Okafor, 45, ran the mill.', 'Okafor ran the mill for 12 years.'],
    ['The mill cannot reopen.', 'The mill should not reopen.'],
    ['The cause has not been determined.', 'The cause has yet to be determined.'],
    ['The bridge in Varda was damaged.', 'The bridge in Harlow was not damaged.'],
    ['Version 2.3 fixes 12 bugs.', 'Version 2.4 fixes 7 bugs.'],
    ['Fixed issue #123 in the parser.', 'Fixed issue #456 in the parser.'],
    ['The basic plan costs $20 per month.', 'The premium plan now costs $50 per month.'],
    ['The plan costs $20 per month.', 'The plan costs $200 per year.'],
    ['Unemployment stands at 5.1 percent.', 'Youth unemployment stands at 12 percent.'],
    ['The recommended dose for adults is 20 mg.', 'The recommended dose for children is 10 mg.'],
    ['The design review is on Tuesday.', 'The budget review has been moved to Thursday.'],
    ['The bombing in Karsa killed 40 people.', 'The bombings in Karsa and Tolun killed 65 people.'],
    ['The blast at the market killed 40 people.', 'The twin blasts killed 65 people.'],
    ['The blasts in Karsa and Tolun killed 65 people.', 'In Karsa, 40 people were killed.'],
    ['The flood killed 120 people.', 'The flood killed 80 people in the capital.'],
    ['Bei dem Brand starben zwölf Menschen.', 'Bei dem Brand starben drei Kinder.', 'de'],
    [
      'Bei dem Brand in Köln starben drei Menschen.',
      'Die Zahl der Toten nach dem Brand in Bonn stieg auf zwölf.',
      'de',
    ],
    ['El incendio dejó 12 muertos.', 'Otros tres murieron en el incendio.', 'es'],
    ['上海火灾造成3人死亡。', '北京火灾死亡人数上升至12人。', 'zh'],
  ])('from "%s" to "%s"', async (known, text, language) => {
    expect(await update(known, text, language)).toMatchObject({ text, changes: [] });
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

  test.each([
    [
      'About 50,000 homes are without power after the storm.',
      'About 20,000 homes are without power after the storm.',
      'About 3,000 homes are without power after the storm.',
    ],
    [
      'The appeal has raised $10,000 for the school.',
      'The appeal has raised $45,000 for the school.',
      'The appeal has raised $80,000 for the school.',
    ],
    ['A monthly pass costs €49.', 'A monthly pass costs €58.'],
    ['The recall covers 40,000 cars.', 'The recall covers 95,000 cars.'],
    [
      'Bei dem Hochwasser starben 17 Menschen.',
      'Die Zahl der Toten durch das Hochwasser stieg auf 62.',
      'Durch das Hochwasser sind inzwischen 140 Menschen gestorben.',
    ],
    [
      'Les inondations ont fait 17 morts.',
      'Les inondations ont fait 62 morts.',
      'Le bilan des inondations est monté à 140 morts.',
    ],
    [
      'Las inundaciones dejan 17 muertos.',
      'Las inundaciones dejan 62 muertos.',
      'Ya son 140 los muertos por las inundaciones.',
    ],
  ])('it does so from "%s"', async (...texts) => {
    expect((await summarize({ documents: dated(texts) })).text).toBe(texts.at(-1));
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
    ['This release fixes 12 bugs.', 'This release fixes 7 bugs.'],
    ['Room 4 has 20 seats.', 'Room 5 has 40 seats.'],
    ['We have fixed 3 bugs in the parser.', 'We have fixed 5 bugs in the exporter.'],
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
