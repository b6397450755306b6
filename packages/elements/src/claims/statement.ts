import type { Language } from '../languages/language.js';
import type { Word } from '../words/lexicon.js';
import { type Claim, readClaims } from './claims.js';
import { type Cue, type Grammar, grammarOf } from './cues.js';
import { isNumber, isUnit } from './figures.js';
import { hashOf, mix } from './hash.js';
import { readTokens, type Wording } from './tokens.js';
import { readTopic, type Topic } from './topic.js';

/** What a sentence says, in a form that an index can hold. */
export interface Statement {
  wording: Wording;
  grammar: Grammar;
  /** Hashes of its content words, in order, and then of its figures. A sentence that holds it has them all. */
  features: number[];
  /** A hash of its wording without figures, dates and negations. Near-identical sentences share it. */
  frame: number;
  /** For each negation, `mix` of the two content words around it. The denied sentence has them side by side. */
  negations: readonly number[];
  claims: readonly Claim[];
  /** Present if it has claims. */
  topic: Topic | undefined;
}

/** What one spelling adds to a statement. */
interface Share {
  hash: number;
  framed: boolean;
  content: boolean;
  claim: boolean;
}

const unframed: readonly Cue[] = ['and', 'article', 'auxiliary', 'vague', 'floor'];
const none: readonly never[] = [];

/** Makes a reader for the sentences of one lexicon. */
export function statementReader(language: Language): (wording: Wording) => Statement {
  const grammar = grammarOf(language.tag);
  const shares = new Map<Word, Share>();

  function shareOf(word: Word): Share {
    const cues = grammar.cues.get(word.form) ?? (none as readonly Cue[]);
    const date =
      (cues.includes('month') || cues.includes('weekday')) && (word.capitalized || !grammar.english);
    const number = isNumber(word, grammar);
    const plain = grammar.plainVerbs.get(word.form);
    const figurative = number || isUnit(word) || word.role === 'negation';
    const share = {
      hash: hashOf(plain ? language.stem(plain) : word.stem),
      framed: !(figurative || date || word.form === 'at' || unframed.some((cue) => cues.includes(cue))),
      content: !(figurative || word.stop || cues.includes('and')),
      claim: number || date,
    };
    shares.set(word, share);
    return share;
  }

  return (wording) => {
    const features: number[] = [];
    let denied: number[] | undefined;
    let frame = 0;
    let claiming = false;
    for (const word of wording.words) {
      const { hash, framed, content, claim } = shares.get(word) ?? shareOf(word);
      if (framed) frame = mix(frame, hash);
      if (content) features.push(hash);
      if (word.role === 'negation') {
        denied ??= [];
        denied.push(Math.max(1, features.length));
      }
      claiming ||= claim;
    }
    const negations = denied?.map((at) => mix(features[at - 1] ?? 0, features[at] ?? 0)) ?? none;
    if (!claiming) return { wording, grammar, features, frame, negations, claims: none, topic: undefined };

    const tokens = readTokens(wording, grammar);
    for (const { figure, key } of tokens) if (figure) features.push(hashOf(key));
    const claims = readClaims(wording.text, tokens, grammar);
    return { wording, grammar, features, frame, negations, claims, topic: readTopic(tokens) };
  };
}
