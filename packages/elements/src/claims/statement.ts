import { type Claim, readClaims } from './claims.js';
import type { Grammar } from './cues.js';
import { hashOf, mix } from './hash.js';
import type { Share } from './share.js';
import { readTokens, type Token, type Wording } from './tokens.js';
import { readTopic, type Topic } from './topic.js';

const none: readonly never[] = [];

/** What a sentence says, in a form that an index can hold. The costly parts are read on first use. */
export class Statement {
  readonly wording: Wording;
  /** Hashes of its content words, in order, and then of its figures. A sentence that holds it has them all. */
  readonly features: number[] = [];
  /** A hash of its features that is the same in any order. */
  readonly bag: number;
  /** A hash of its wording without figures, dates and negations. Near-identical sentences share it. */
  readonly frame: number = 0;
  /** For each negation, `mix` of the two content words around it. The denied sentence has them side by side. */
  readonly negations: readonly number[] = none;
  /** Whether it has a figure or a planned date, which other words could give too. */
  readonly rewordable: boolean;
  /** A second hash of the frame: among a million sentences, some would share one by chance. */
  #frameSum = 0;
  #claims: readonly Claim[] | undefined;
  #topic: Topic | undefined;

  constructor(
    text: string,
    shares: Share[],
    readonly grammar: Grammar,
  ) {
    const wording = { text, words: shares.map(({ word }) => word) };
    this.wording = wording;
    const { features } = this;
    let denied: number[] | undefined;
    let [numeric, dated, planning] = [false, false, false];
    for (const share of shares) {
      if (share.framed) {
        this.frame = mix(this.frame, share.hash);
        this.#frameSum = (this.#frameSum + share.hash) & 0x3fffffff;
      }
      if (share.content) features.push(share.hash);
      if (share.word.role === 'negation') {
        denied ??= [];
        denied.push(Math.max(1, features.length));
      }
      numeric ||= share.number;
      dated ||= share.date;
      planning ||= share.planned;
    }
    if (denied) this.negations = denied.map((at) => mix(features[at - 1] ?? 0, features[at] ?? 0));
    this.rewordable = numeric || (dated && planning);
    if (!numeric && !dated) this.#claims = none;
    if (numeric) {
      const tokens = this.tokens();
      for (const { figure, key } of tokens) if (figure) features.push(hashOf(key));
      this.#claims = this.#readClaims(tokens);
    }
    this.bag = features.reduce((sum, feature) => (sum + mix(feature, 0)) & 0x3fffffff, 0);
  }

  hasFrameOf(other: Statement): boolean {
    return this.frame === other.frame && this.#frameSum === other.#frameSum;
  }

  /** Read afresh each time: they would take several times the memory of all the rest. */
  tokens(): Token[] {
    return readTokens(this.wording, this.grammar);
  }

  get claims(): readonly Claim[] {
    this.#claims ??= this.#readClaims(this.tokens());
    return this.#claims;
  }

  get topic(): Topic {
    this.#topic ??= readTopic(this.tokens());
    return this.#topic;
  }

  /** A claim with a subject is indexed by its topic, so that is read while the tokens are at hand. */
  #readClaims(tokens: Token[]): Claim[] {
    const claims = readClaims(this.wording.text, tokens, this.grammar);
    if (claims.some(({ subject }) => subject)) this.#topic ??= readTopic(tokens);
    return claims;
  }
}
