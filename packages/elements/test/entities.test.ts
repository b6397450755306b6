import { english, type Language, Lexicon, loadLanguage, splitSentences } from '@infodist/elements';
import { elementsOf, findEntities, type Level } from '@infodist/elements/entities';
import { describe, expect, test } from 'vitest';

function read(texts: string[], { date, language = english }: { date?: string; language?: Language } = {}) {
  const lexicon = new Lexicon(language);
  const documents = texts.map((document) => ({
    time: date ? Date.parse(date) : undefined,
    sentences: splitSentences(document).map(({ text }) => ({ text, words: lexicon.read(text) })),
  }));
  const found = findEntities(documents, language).flat();
  const mentions = found.flat();
  return {
    mentions,
    texts: mentions.map(({ text }) => text),
    meanings: mentions.map(({ entity }) => entity.text),
    keys: mentions.map(({ entity }) => entity.key),
    elements: (level: Level) =>
      documents
        .flatMap(({ sentences }) => sentences)
        .map(({ words }, index) => elementsOf(words, found[index]!, level).map(({ key }) => key)),
  };
}

describe('elements', () => {
  test("come at the paper's three levels", () => {
    const { elements } = read(['George W. Bush was born on July 6th, 1946. George Bush won.']);
    expect(elements('words')[1]).toEqual(['georg', 'bush', 'won']);
    expect(elements('entities')).toEqual([
      ['georg w bush', 'born', 'juli 6th 1946'],
      ['georg bush', 'won'],
    ]);
    expect(elements('normalized')).toEqual([
      ['georg w bush', 'born', '1946-07-06'],
      ['georg w bush', 'won'],
    ]);
  });

  test('include numbers and negation', () => {
    expect(read(["They didn't find three of the 2,000 boats."]).elements('normalized')).toEqual([
      ['not', 'find', '3', '2000', 'boat'],
    ]);
  });
});

describe('names', () => {
  test('are of five kinds, with dates', () => {
    const { mentions } = read([
      'On 3 March 2021, U.S. Vice President Ada Quill met the Bank of Norland in Tarvik to discuss Project Heron.',
    ]);
    expect(mentions.map(({ text, entity }) => [text, entity.kind])).toEqual([
      ['3 March 2021', 'date'],
      ['U.S.', 'location'],
      ['Ada Quill', 'person'],
      ['Bank of Norland', 'organization'],
      ['Tarvik', 'location'],
      ['Project Heron', 'name'],
    ]);
  });

  test('keep their accents and particles', () => {
    expect(read(["Łódź welcomed José Ñúñez and Ludwig van Beethoven's heirs."]).texts).toEqual([
      'Łódź',
      'José Ñúñez',
      'Ludwig van Beethoven',
    ]);
  });

  test('are not made by the capital that opens a sentence, a quotation or a headline', () => {
    const texts = ['Heavy rain fell. Officials said: "Roads are shut."', 'Storm Closes Roads And Schools'];
    expect(read(texts).texts).toEqual([]);
  });

  test('are not dates for holding a month', () => {
    expect(read(['The dog sat. Theresa May met June Carter in April.']).texts).toEqual([
      'Theresa May',
      'June Carter',
      'April',
    ]);
  });

  test('corefer by surname, acronym and designator', () => {
    const { meanings } = read([
      'The European Union fined Zorla Corp. over Ada Quill.',
      'The EU and Zorla heard Ms. Quill.',
    ]);
    expect(meanings.slice(3)).toEqual(['European Union', 'Zorla Corp', 'Ada Quill']);
  });

  test('of two people with one surname stay apart', () => {
    const { meanings } = read([
      'Anna Berg won. Later, Berg spoke.',
      'Tom Berg lost. Later, Berg left.',
      'Nobody saw Berg.',
    ]);
    expect(meanings).toEqual(['Anna Berg', 'Anna Berg', 'Tom Berg', 'Tom Berg', 'Berg']);
  });
});

describe('dates', () => {
  test.each(['May 15th, 2008', 'May 15, 2008', '5/15/2008', '15/5/2008', '15 May 2008', '2008-05-15'])(
    '%s is normalized',
    (date) => expect(read([`It opened on ${date} at last.`]).keys).toEqual(['2008-05-15']),
  );

  test("are read against their document's date, and never against the clock", () => {
    const text = 'It shut on Monday. It sank yesterday. It will open on Friday. It began on Dec. 30.';
    expect(read([text], { date: '2020-01-08' }).keys).toEqual([
      '2020-01-06',
      '2020-01-07',
      '2020-01-10',
      '2019-12-30',
    ]);
    expect(read([text]).keys).toEqual(['monday', 'yesterday', 'friday', '--12-30']);
  });

  test('without a year join the one full date that matches', () => {
    expect(read(['It opened on May 15, 2008.', 'It rained on May 15.']).keys).toEqual([
      '2008-05-15',
      '2008-05-15',
    ]);
  });
});

describe('other languages', () => {
  test('have names by their capitals and dates by their figures, day first', async () => {
    const text = 'Hier, Émile Durand a quitté Orléans le 05/06/2008. Puis Durand a parlé.';
    const { meanings, keys } = read([text], { language: await loadLanguage('fr') });
    expect(meanings).toEqual(['Émile Durand', 'Orléans', '05/06/2008', 'Émile Durand']);
    expect(keys[2]).toBe('2008-06-05');
  });

  test('without capitals or spaces still have words', async () => {
    const { elements, texts } = read(['政府宣布关闭机场。'], { language: await loadLanguage('zh') });
    expect(texts).toEqual([]);
    expect(elements('normalized')[0]).toContain('政府');
  });
});

describe("wink-nlp's traps", () => {
  const sample = [
    'Zorbex-Quill opened on Jan.5, 2001 at 9am. Vexmoor  shut on\u00a0May 3, 2002 (Vexmoor-time).',
  ];

  test('what was read before changes nothing, even once the tagger has been replaced', () => {
    const before = read(sample).mentions;
    const unseen = (from: number) =>
      Array.from({ length: 500 }, (_, at) => `Q${(from + at).toString(36)}x`).join(' ');
    read(['On Monday vexmoor zorbex Jan.5 and Jan.5, came.']);
    expect(read(sample).mentions).toEqual(before);
    read(Array.from({ length: 120 }, (_, at) => `On Monday ${unseen(500 * at)}.`));
    expect(read(sample).mentions).toEqual(before);
  });

  test('dates are aligned past odd spacing and accents', () => {
    expect(read(["In  Łódź,\u00a0 they can't meet ''until'' May 3, 2002."]).texts).toEqual([
      'Łódź',
      'May 3, 2002',
    ]);
  });

  test('a long run without spaces is kept from it', () => {
    expect(read([`It came on May 3, 2002 with ${'a-b.'.repeat(50_000)}c inside.`]).keys).toEqual([
      '2002-05-03',
    ]);
  });
});
