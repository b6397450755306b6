import type { Lexicon, Word } from '../words/lexicon.js';
import { type Cue, type Grammar, grammarOf, outcomes } from './cues.js';
import { isNumber, isUnit } from './figures.js';
import { hashOf } from './hash.js';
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
    return new Statement(wording, this.#grammar, this.#shareOf);
  }

  /** A quick test that every sentence with a running count passes, and few others do. */
  mayTally({ words }: Wording): boolean {
    return (
      words.some((word) => isNumber(word, this.#grammar)) &&
      words.some((word) => this.#shareOf(word).tallying)
    );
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
    const number = isNumber(word, grammar);
    const plain = grammar.plainVerbs.get(word.form);
    const variable = number || isUnit(word) || word.role === 'negation';
    const share = {
      word,
      hash: hashOf(plain ? this.lexicon.language.stem(plain) : word.stem),
      framed: !(variable || date || word.form === 'at' || cues.some((cue) => unframed.has(cue))),
      content: !(variable || word.stop || cues.includes('and')),
      number,
      date,
      planned: cues.includes('planned'),
      tallying: word.form === 'number' || cues.some((cue) => tallying.has(cue)),
      next: this.#shares[word.term],
    };
    this.#shares[word.term] = share;
    return share;
  }
}
