import { english, Lexicon, sentenceCues, sentenceKinds, splitSentences } from '@infodist/elements';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../../test/cases.js';

const texts = (text) => splitSentences(text).map((sentence) => sentence.text);

function read(text) {
  const lexicon = new Lexicon(english);
  return splitSentences(text).map((span) => ({ ...span, words: lexicon.read(span.text) }));
}
const kinds = (text) =>
  sentenceKinds(
    read(text),
    read(text).map(({ words }) => words),
  );

describe('splitSentences', () => {
  test.each(casesOf('text', 'language'))('$id: $why', ({ documents, expect: { exactly } }) => {
    expect(texts(documents[0].text)).toEqual(exactly);
  });

  test.each([
    ['It was made in the U.S.', 'The rest came from Norr Inc. in Ohio.'],
    ['J. R. Okafor met Gen. Lee at 5 p.m. Monday.', 'They signed order No. 12.'],
    ['The answer was no.', 'Lee left at once.'],
    ['The toll rose to 12.', 'Police closed the road.'],
    ['"Is it safe?" Lee asked.', '"It is!"', 'Nobody moved.'],
    ['It cost $3.50 (about £2.80).', 'See example.org/a.b for more.'],
    ['He waited . . . and left.', 'So did we.'],
    ['The war ended.[12]', 'Trade resumed.'],
    ['great phone.', 'battery lasts two days!', 'would buy again'],
    ['We updated the installer.', 'npm now finds it.'],
    ['M. Dupont a vu Mme. Roy, p. ex. lundi.', '« Tout va bien. »', 'Il est parti.'],
    ['La Sra. Ruiz viajó a EE. UU. el lunes.', '¿Volverá?', 'Nadie lo sabe.'],
    ['Il dott. Rossi arriva oggi.', 'Parte domani.'],
    ['Der 2. Weltkrieg endete am 8. Mai 1945.', 'Dr. Weber war dabei, d. h. Zeuge.'],
    ['Vláda zasedla 4. dubna, tzv. Velký pátek.', 'Schůze skončila.'],
    ['В 2020 г. А. С. Иванов жил на ул. Мира.', 'Потом он уехал.'],
    ['ភ្លៀងធ្លាក់ខ្លាំង។', 'ផ្លូវត្រូវបានបិទ។'],
    ['बारिश हुई।', 'सड़कें बंद हैं।'],
    ['هل وصل القطار؟', 'نعم وصل.'],
    ['พายุพัดถล่มภาคใต้เมื่อวันจันทร์', 'โรงเรียนหลายแห่งประกาศปิด'],
    ['彼は「行く。」', '雨が降った。'],
    ['県は「逃げて。」と呼びかけた。', '雨が降った。'],
    ['Πόσο κόστισε η γέφυρα;', 'Κανείς δεν ξέρει.'],
    ['Er wohnt in der Hauptstr. 5.', 'Die Straße ist laut.'],
    ['A ponte fica na Av. Paulista.', 'Tem 300 metros.'],
    ['قال د. أحمد إن الجسر مغلق.', 'وصل القطار.'],
    ['डॉ. शर्मा ने पुल खोला।', 'बारिश हुई।'],
  ])('%s', (...sentences) => {
    expect(texts(sentences.join(' '))).toEqual(sentences);
  });

  test.each([
    [
      '- Fixed the login page\n- Added dark mode to the\n  settings page',
      ['Fixed the login page', 'Added dark mode to the settings page'],
    ],
    ['1. Restart the server\n2. Clear the cache', ['Restart the server', 'Clear the cache']],
    [
      'Ana: we ship on Friday\nBen: the tests still fail',
      ['Ana: we ship on Friday', 'Ben: the tests still fail'],
    ],
    [
      'Mill burns\nA fire broke out at the paper mill early on Monday.',
      ['Mill burns', 'A fire broke out at the paper mill early on Monday.'],
    ],
    [
      'The talks were opened on Monday by\nMinister Varga, who left before noon.',
      ['The talks were opened on Monday by Minister Varga, who left before noon.'],
    ],
    [
      'ana: is prod down?\nbo: yes since noon\nana: it is back.',
      ['ana: is prod down?', 'bo: yes since noon', 'ana: it is back.'],
    ],
    ['・橋を閉鎖した\n・学校を休みにした', ['橋を閉鎖した', '学校を休みにした']],
    ['雨が降った．橋が落ちた。', ['雨が降った．', '橋が落ちた。']],
    ['“太慢了！”他说。桥关闭了。', ['“太慢了！”他说。', '桥关闭了。']],
    ['No full stop here\r\n \r\nand none here', ['No full stop here', 'and none here']],
  ])('reads the lines of %j', (text, sentences) => {
    expect(texts(text)).toEqual(sentences);
  });

  test.each([
    'OSLO (AP) _ ',
    'OSLO, Norway — ',
    'Oslo (Reuters) - ',
    '(CNN) -- ',
    'OSLO, March 2 (Courier) --',
    'OSLO (Norway), May 1 (Wire) -- ',
    'OSLO, March 2, 2026 /PRNewswire/ -- ',
    'Oslo, 2 March 2026 – ',
    'Oslo (CNN) ',
    'TROMSØ (AP) — ',
    'МОСКВА, 2 мар - РИА Новости. ',
  ])('leaves out the dateline %j', (dateline) => {
    expect(texts(`${dateline}The port reopened.`)).toEqual(['The port reopened.']);
  });

  test.each([
    'ERROR - Disk full on the primary.',
    'FALSE - The vaccine causes autism.',
    'CPU - 95% for ten minutes.',
    'ALICE — I will resign on Friday.',
    'Bob (Finance) - Approved the budget.',
    'IBM (NYSE): Shares fell.',
    '> 50% of requests failed',
    'RESOLVED - Errors on the checkout API.',
    'INVESTIGATING - Errors on the checkout API.',
    'Norr Corp (NRC) - the mill owner - went bankrupt.',
    'NASA — which runs the probe — agreed.',
    'Monday, March 2 - Deploy of the new gateway.',
  ])('sees no dateline in %j', (text) => {
    expect(texts(text)).toEqual([text]);
  });

  test('offsets always point at the text, in order', () => {
    const piece = fc.constantFrom(
      'Mr.',
      'a',
      'Word',
      '.',
      '!',
      '"',
      ' ',
      '  ',
      '\n',
      '\r\n',
      '\n\n',
      '- ',
      '3.',
      '。',
      '😀',
      '\u00a0',
      '»',
      '(AP) _ ',
      '#',
      '\f',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = pieces.join('');
        let last = 0;
        for (const { text: quoted, start, end } of splitSentences(text)) {
          expect(start).toBeGreaterThanOrEqual(last);
          expect(quoted).not.toBe('');
          expect(quoted).toBe(text.slice(start, end).replace(/\s+/g, ' ').trim());
          last = end;
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('sentenceKinds', () => {
  test.each([
    'We use cookies to improve your experience.',
    'Sign up for our daily briefing.',
    '© 2026 Courier Media.',
    'This website stores cookies to improve your visit.',
    'Ana Ruiz is a senior reporter covering ports for the Courier.',
    'The views expressed in this article are those of its author.',
    'You have 2 free articles left this month.',
    'Like us on Facebook.',
    'Please disable your ad blocker.',
    'For more information, visit example.org.',
    'By Ana Ruiz and Ben Holt, Staff Writers',
    'Tuesday, July 12, 2005',
    'मंगलवार, 12 जुलाई 2005',
    'Nous utilisons des cookies pour mesurer notre audience.',
    'const total = items.reduce((a, b) => a + b, 0);',
    'https://example.org/story',
    'if (x > 3) { run(x); }',
    '{"level": "debug", "retries": 3}',
    'npm install --save-dev tool',
    'From: Ana Ruiz <ana@example.org>',
    'Home | News | Sport | Contact us',
    'QUJD9x2k'.repeat(20),
    'a-'.repeat(200),
  ])('%s is junk', (text) => {
    expect(kinds(text)).toEqual(['junk']);
  });

  test.each([
    'Copyright lawsuits against the publisher doubled last year.',
    'The regulator fined the site over its use of cookies.',
    'Subscribers fell by a tenth.',
    'Log in to the admin console and rotate the key.',
    'Register for the exam by 5 May.',
    'We must update our privacy policy before the launch.',
    'Our newsletter lost 4,000 subscribers in March.',
    'The database can be reached at port 5433.',
    'Source: a leaking valve in pump room 3.',
    'Reporting by the vendor was three days late.',
    'Updated OpenSSL for CVE-2024-5535',
    'Deadline March 3, 2025',
    'Launch moved 5 March 2025',
    '[2025-03-01 10:00:01] [ERROR] [pay] disk is full',
    'time=10:00:01 level=error pod=a zone=b try=2 msg="disk full"',
    'git push --force wiped the main branch.',
    'Ana Ruiz is a reporter who was arrested on Monday.',
    'We sent the cookies to our neighbours.',
    'By Monday Ana Ruiz had resigned.',
    'By Friday Night, the river had fallen',
  ])('%s is prose', (text) => {
    expect(kinds(text)).toEqual(['prose']);
  });

  test.each(['Got a story? Email us at desk@example.org.', 'Enjoyed this article? Tell a friend.'])(
    '%s is one notice',
    (text) => expect(kinds(text)).toEqual(['junk', 'junk']),
  );

  test('tells headings from the items of a list', () => {
    const text =
      'Release notes\n\nThis one is faster. It is smaller too.\n\nFixes:\n\nFixed login bug\n\nRemoved the old export';
    expect(kinds(text)).toEqual(['fragment', 'prose', 'prose', 'fragment', 'prose', 'prose']);
  });
});

describe('sentenceCues', () => {
  test.each([
    ['She said the budget would grow.', true],
    ['But in 1998, he left.', true],
    ['This angered the union.', true],
    ['When one of these fails, the pump stops.', true],
    ['At that point the union walked out.', true],
    ['For those who stayed, the winter was long.', false],
    ['"The budget will grow by a third," she said.', true],
    ['The budget will grow by a third, he said.', true],
    ['Varga said she would resign.', false],
    ['The mayor said she would resign.', false],
    ['This year the budget will grow.', false],
    ['The union called off its strike.', false],
    ['IT staff restored the server.', false],
    ['It rained all day in Selby.', false],
  ])('%s points back: %s', (text, pointsBack) => {
    expect(sentenceCues(read(text))[0].pointsBack).toBe(pointsBack);
  });

  test('takes an inch mark for no quotation', () => {
    const cues = sentenceCues(read('The 27" monitor arrived. The stand was cracked.'));
    expect(cues.map(({ loose }) => loose)).toEqual([false, false]);
  });

  test('follows a quotation over several sentences', () => {
    const cues = sentenceCues(read('"We lost. The river won. We go on," Ana Ruiz said. Ruiz then left.'));
    expect(cues.map(({ loose }) => loose)).toEqual([true, true, true, false]);
    expect(cues[3].shortNames.map(({ text }) => text)).toEqual(['Ruiz']);
  });
});
