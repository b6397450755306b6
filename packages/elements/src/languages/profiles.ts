import type * as stopword from 'stopword';

export interface Profile {
  /** The name of its list in the stopword package. */
  stopWords: Exclude<keyof typeof stopword, 'removeStopwords' | 'default'>;
  /** The name of its Snowball stemmer. */
  stemmer?: string;
  negations?: string;
  pronouns?: string;
}

export const profiles: Record<string, Profile> = {
  ar: {
    stopWords: 'ara',
    stemmer: 'arabic',
    negations: 'لا لم لن ليس ليست ولا ولم ولن',
    pronouns: 'هو هي هم',
  },
  bg: { stopWords: 'bul', negations: 'не няма никога', pronouns: 'той тя те' },
  bn: { stopWords: 'ben', negations: 'না নেই নয়' },
  ca: { stopWords: 'cat', stemmer: 'catalan', negations: 'no mai cap', pronouns: 'ell ella ells elles' },
  cs: {
    stopWords: 'ces',
    stemmer: 'czech',
    negations: 'ne není nebyl nebyla nebylo nejsou nikdy',
    pronouns: 'on ona oni jeho její jejich',
  },
  da: { stopWords: 'dan', stemmer: 'danish', negations: 'ikke ingen aldrig', pronouns: 'han hun' },
  de: {
    stopWords: 'deu',
    stemmer: 'german',
    negations: 'nicht kein keine keinen keinem keiner nie niemand nichts ohne',
    pronouns: 'er sie ihn ihm ihre seine',
  },
  el: { stopWords: 'ell', negations: 'δεν μην όχι ποτέ', pronouns: 'αυτός αυτή αυτοί' },
  es: {
    stopWords: 'spa',
    stemmer: 'spanish',
    negations: 'no nunca ningún ninguna ninguno nadie ni sin',
    pronouns: 'él ella ellos ellas',
  },
  et: { stopWords: 'est', negations: 'ei pole' },
  eu: { stopWords: 'eus', stemmer: 'basque', negations: 'ez' },
  fa: { stopWords: 'fas', negations: 'نه نیست' },
  fi: { stopWords: 'fin', stemmer: 'finnish', negations: 'ei eivät', pronouns: 'hän he hänen' },
  fr: {
    stopWords: 'fra',
    stemmer: 'french',
    negations: "ne n' pas jamais aucun aucune non sans",
    pronouns: 'il elle ils elles',
  },
  ga: { stopWords: 'gle', stemmer: 'irish', negations: 'ní níl níor' },
  gu: { stopWords: 'guj' },
  he: { stopWords: 'heb', negations: 'לא אין שלא ולא', pronouns: 'הוא היא הם הן' },
  hi: { stopWords: 'hin', negations: 'नहीं न', pronouns: 'उन्होंने उसने वह वे' },
  hr: { stopWords: 'hrv', negations: 'ne nije nisu', pronouns: 'on ona oni' },
  hu: { stopWords: 'hun', stemmer: 'hungarian', negations: 'nem nincs sem', pronouns: 'ő ők' },
  hy: { stopWords: 'hye', stemmer: 'armenian' },
  id: { stopWords: 'ind', negations: 'tidak bukan', pronouns: 'dia ia mereka' },
  it: {
    stopWords: 'ita',
    stemmer: 'italian',
    negations: 'non mai nessun nessuno nessuna senza',
    pronouns: 'lui lei egli essi',
  },
  ja: { stopWords: 'jpn', negations: 'ない なかっ ません', pronouns: '彼 彼女 彼ら' },
  ko: { stopWords: 'kor', pronouns: '그는 그녀는 그들은' },
  lt: { stopWords: 'lit', negations: 'ne nėra' },
  lv: { stopWords: 'lav', negations: 'ne nav' },
  mr: { stopWords: 'mar', negations: 'नाही' },
  ms: { stopWords: 'msa', negations: 'tidak bukan', pronouns: 'dia beliau mereka' },
  nl: {
    stopWords: 'nld',
    stemmer: 'dutch',
    negations: 'niet geen nooit niemand zonder',
    pronouns: 'hij zij ze',
  },
  no: { stopWords: 'nob', stemmer: 'norwegian', negations: 'ikke ingen aldri', pronouns: 'han hun' },
  pl: { stopWords: 'pol', negations: 'nie nigdy żaden bez', pronouns: 'on ona oni jego jej' },
  pt: {
    stopWords: 'por',
    stemmer: 'portuguese',
    negations: 'não nunca nenhum nenhuma ninguém sem',
    pronouns: 'ele ela eles elas',
  },
  ro: { stopWords: 'ron', stemmer: 'romanian', negations: 'nu niciun nicio fără', pronouns: 'el ea ei ele' },
  ru: {
    stopWords: 'rus',
    stemmer: 'russian',
    negations: 'не нет ни никогда никто без',
    pronouns: 'он она они его её ее их',
  },
  sk: { stopWords: 'slk', negations: 'nie nikdy', pronouns: 'on ona oni' },
  sl: { stopWords: 'slv', stemmer: 'slovene', negations: 'ne ni niso' },
  sv: { stopWords: 'swe', stemmer: 'swedish', negations: 'inte ingen inga aldrig', pronouns: 'han hon' },
  sw: { stopWords: 'swa' },
  th: { stopWords: 'tha', negations: 'ไม่' },
  tl: { stopWords: 'tgl', negations: 'hindi' },
  tr: { stopWords: 'tur', stemmer: 'turkish', negations: 'değil yok' },
  uk: { stopWords: 'ukr', negations: 'не ні немає без', pronouns: 'він вона вони' },
  ur: { stopWords: 'urd', negations: 'نہیں' },
  vi: { stopWords: 'vie', negations: 'không chưa' },
  zh: { stopWords: 'zho', negations: '不 没 没有 未 无 不是 不会', pronouns: '他 她 他们 她们' },
};
