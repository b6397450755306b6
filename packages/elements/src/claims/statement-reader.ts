import type { Lexicon, Word } from '../words/lexicon.js';
import { type Cue, type Grammar, grammarOf, outcomes } from './cues.js';
import { isNumber, isUnit } from './figures.js';
import { hashOf, mix } from './hash.js';
import { respell } from './respell.js';
import { type Share, Statement } from './statement.js';
import type { Wording } from './tokens.js';

const unframed = new Set<Cue>(['and', 'article', 'auxiliary', 'vague', 'floor']);
const tallying = new Set<Cue>([...outcomes, 'running']);

/** Reads the sentences of one lexicon. */
export class StatementReader {
  readonly #grammar: Grammar;
  readonly #shares: (Share | undefined)[];

  constructor(readonly lexicon: Lexicon) {
    this.#grammar = grammarOf(lexicon.language.tag);
    this.#shares = new Array(lexicon.size);
  }

  read(wording: Wording): Statement {
    return new Statement(this.#plain(wording), this.#grammar, this.#shareOf);
  }

  /** A quick sieve that every sentence with a running count passes, and few others do. */
  mayTally<Sentence extends Wording>(sentences: Sentence[]): Sentence[] {
    const numeric = sentences.filter(({ words }) => words.some((word) => this.#shareOf(word).number));
    const frames = numeric.map(({ words }) =>
      words.reduce((frame, word) => {
        const { framed, hash } = this.#shareOf(word);
        return framed ? mix(frame, hash) : frame;
      }, 0),
    );
    // Any figure may be one if its wording recurs in a sentence that is no copy.
    const texts = new Map(frames.map((frame, index) => [frame, numeric[index]!.text]));
    const varied = new Set(frames.filter((frame, index) => texts.get(frame) !== numeric[index]!.text));
    return numeric.filter(
      ({ words }, index) => varied.has(frames[index]!) || words.some((word) => this.#shareOf(word).tallying),
    );
  }

  /** A sentence with its words respelled, and without an opening such as "BREAKING:". */
  #plain({ text, words }: Wording): Wording {
    let start = 0;
    if (words.length > 0 && this.#shareOf(words[0]!).flash) {
      const label = this.lexicon.lookUp(/^[^:]{0,20}(?=: )/.exec(text)?.[0] ?? '').length;
      const empty = (word: Word) => this.#shareOf(word).flash || word.role === 'number';
      if (label < words.length && words.slice(0, label).every(empty)) start = label;
    }
    if (start === 0 && !words.some((word) => this.#shareOf(word).respelled)) return { text, words };
    return {
      text: start > 0 ? text.slice(text.indexOf(': ') + 2) : text,
      words: words.slice(start).flatMap((word) => this.#shareOf(word).respelled ?? word),
    };
  }

  readonly #shareOf = (word: Word): Share => {
    let share = this.#shares[word.term];
    while (share && share.word !== word) share = share.next;
    return share ?? this.#add(word);
  };

  #add(word: Word): Share {
    const grammar = this.#grammar;
    const cues: readonly Cue[] = grammar.cues.get(word.form) ?? [];
    const date =
      (cues.includes('month') || cues.includes('weekday')) && (word.capitalized || !grammar.english);
    const respelled = respell(word, grammar, this.lexicon);
    const number = isNumber(respelled?.[0] ?? word, grammar);
    const plain = grammar.plainVerbs.get(word.form);
    const variable = number || isUnit(word) || word.role === 'negation';
    // Japanese inflects in kana, which the segmenter cuts differently around a negation.
    const kana = /^[ぁ-ゖ]+$/.test(word.form);
    const share = {
      word,
      respelled,
      flash: cues.includes('flash'),
      hash: hashOf(plain ? this.lexicon.language.stem(plain) : word.stem),
      framed: !(variable || date || kana || word.form === 'at' || cues.some((cue) => unframed.has(cue))),
      content: !(variable || kana || word.stop || cues.includes('and') || grammar.numerals(word.form)),
      number,
      date,
      planned: cues.includes('planned') || word.form === 'is',
      tallying: word.form === 'number' || cues.some((cue) => tallying.has(cue)),
      next: this.#shares[word.term],
    };
    this.#shares[word.term] = share;
    return share;
  }
}
