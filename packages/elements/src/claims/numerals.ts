import { wordSet } from '../word-set.js';

/** A number word, or a part of one. A scale multiplies the smaller numerals before it. */
export interface Numeral {
  value: number;
  scale: boolean;
  /** Whether it is a number only beside another, as are "ein", the article, and "Millionen". */
  bound: boolean;
}

/**
 * Each entry is one more than the last, unless `=` gives its value or `*` makes it a scale. `/` parts
 * spellings, and `+` marks an entry as bound. A word may be made of several: "drei|und|zwanzig".
 */
const lists: Record<string, string> = {
  ar: `ثلاثة/ثلاث=3 أربعة/أربع خمسة/خمس ستة/ست سبعة/سبع ثمانية/ثماني تسعة/تسع عشرة/عشر عشرون/عشرين=20
    ثلاثون/ثلاثين=30 أربعون/أربعين=40 خمسون/خمسين=50 مئة/مائة*100 ألف/ألفا*1e3 +آلاف*1e3 مليون*1e6 +ملايين*1e6 مليار*1e9`,
  de: `+ein/eine/einund=1 zwei/zweiund drei/dreiund vier/vierund fünf/fünfund sechs/sechsund sieben/siebenund
    acht/achtund neun/neunund zehn elf zwölf sechzehn=16 siebzehn zwanzig=20 dreißig=30 vierzig=40 fünfzig=50
    sechzig=60 siebzig=70 achtzig=80 neunzig=90 hundert*100 tausend*1e3 +million/millionen/mio*1e6
    +milliarde/milliarden/mrd*1e9`,
  en: `+a=1 zero=0 one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90
    +half=0.5 dozen*12 hundred*100 thousand*1e3 million*1e6 billion/bn*1e9 trillion*1e12`,
  es: `+un/uno/una/ún=1 dos/dós tres/trés cuatro cinco seis/séis siete/sete ocho nueve/nove diez/dieci once doce trece
    catorce quince veinte/veinti=20 treinta=30 cuarenta=40 cincuenta=50 sesenta=60 setenta=70 ochenta=80 noventa=90
    quinientos/quinientas=500 cien/ciento*100 +cientos/cientas*100 mil*1e3
    +millón/millones*1e6`,
  fr: `+un/une=1 deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize trente=30
    quarante=40 cinquante=50 soixante=60 vingt/vingts*20 cent/cents*100 mille*1e3 +million/millions*1e6
    +milliard/milliards*1e9`,
  hi: `+एक=1 दो तीन चार पांच/पाँच छह सात आठ नौ दस ग्यारह बारह पंद्रह=15 बीस=20 तीस=30 चालीस=40 पचास=50 सौ*100
    हजार/हज़ार*1e3 लाख*1e5 करोड़*1e7`,
  it: `+un/uno=1 due tre quattro cinque sei sette otto nove dieci undici dodici venti=20 trenta=30 cento*100
    mille/mila*1e3 +milione/milioni*1e6 +miliardo/miliardi*1e9`,
  nl: `+een=1 twee drie vier vijf zes zeven acht negen tien elf twaalf twintig=20 dertig=30 honderd*100 duizend*1e3
    miljoen*1e6 miljard*1e9`,
  pt: `+um/uma=1 dois/duas três quatro cinco seis sete oito nove dez onze doze vinte=20 trinta=30 cem*100 mil*1e3
    +milhão/milhões*1e6`,
  ru: `+один/одна=1 два/две/двое/двух три/трое/трех/трёх четыре/четверо пять/пятеро/пяти шесть/шести семь/семи
    восемь/восьми девять/девяти десять/десяти одиннадцать двенадцать/двенадцати тринадцать четырнадцать пятнадцать
    шестнадцать семнадцать восемнадцать девятнадцать двадцать тридцать=30 сорок=40 девяносто=90 двести=200
    +десят*10 сто*100 +ста/сот*100 тысяча*1e3 +тысячи/тысяч/тыс*1e3
    +миллион/миллиона/миллионов/млн*1e6
    +миллиард/миллиарда/миллиардов/млрд*1e9`,
  zh: '+零=0 一 二/两/兩 三 四 五 六 七 八 九 十*10 百*100 千*1e3 万/萬*1e4 亿/億*1e8',
};

const isDigit = (numeral: Numeral | undefined) =>
  numeral !== undefined && numeral.value > 0 && numeral.value < 10;

/** Makes a reader of a language's number words. It gives nothing for any other word. */
export function numeralReader(tag: string): (form: string) => readonly Numeral[] | undefined {
  const list = lists[tag === 'ja' ? 'zh' : tag];
  if (!list) return () => undefined;
  const numerals = new Map<string, Numeral[]>();
  let value = 0;
  for (const entry of wordSet(list)) {
    const [, bound, forms, sign, given] = /^(\+?)([^=*]+)([=*]?)(.*)$/.exec(entry.normalize('NFKC'))!;
    value = sign ? Number(given) : value + 1;
    for (const form of forms!.split('/'))
      numerals.set(form, [{ value, scale: sign === '*', bound: !!bound }]);
  }
  if (tag === 'en') return (form) => numerals.get(form);

  const part = new RegExp([...numerals.keys()].sort((a, b) => b.length - a.length).join('|'), 'gy');
  return (form) => {
    const parts = form.match(part);
    if (parts?.join('') !== form) return undefined;
    const read = parts.flatMap((text) => numerals.get(text)!);
    // "二三" is two or three.
    return read.some((numeral, at) => isDigit(numeral) && isDigit(read[at + 1])) ? undefined : read;
  };
}
