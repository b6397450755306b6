import model from 'wink-eng-lite-web-model';
import winkNLP, { type Document, type WinkMethods } from 'wink-nlp';
import type { Span } from '../sentences/span.js';

/** A table in wink's core model. These are internals, so both packages are pinned. */
interface Feature {
  hash: Record<string, number>;
  list: string[];
  index: number;
}
type Features = Record<'lexeme' | 'prefix' | 'suffix' | 'shape', Feature>;

/** Unseen words that an instance may meet. Each leaves about 120 bytes that cannot be taken back. */
const LIFETIME = 100_000;
/** In characters. The rest of a longer sentence is not searched for dates. */
const LONGEST = 10_000;
/** wink takes quadratic time on a long run without spaces, and no date is that long. */
const longRun = /\S{40,}/g;

const loaders = model as { core(): { features: Features }; metaCER(): unknown };

/** Each call of `metaCER` escapes its own last result again, until the 21st throws. */
const metaCER = loaders.metaCER();

class Tagger {
  readonly nlp: WinkMethods;
  readonly #features: Features;
  readonly #born: number;

  constructor() {
    const core = loaders.core();
    this.nlp = winkNLP({ ...model, core: () => core, metaCER: () => metaCER }, ['ner', 'pos']);
    this.#features = core.features;
    this.#born = core.features.lexeme.index;
  }

  get worn(): boolean {
    return this.#features.lexeme.index - this.#born > LIFETIME;
  }

  knows(word: string): boolean {
    return word in this.#features.lexeme.hash;
  }

  /** wink learns each unseen token and then splits later text differently, so it is made to forget. */
  read<Result>(text: string, use: (document: Document) => Result): Result {
    const { lexeme, prefix, suffix, shape } = this.#features;
    const marks = [lexeme, prefix, suffix, shape].map((feature) => ({ feature, size: feature.index }));
    try {
      return use(this.nlp.readDoc(text));
    } finally {
      for (const { feature, size } of marks) {
        for (let at = size; at < feature.index; at++) delete feature.hash[feature.list[at]!];
        // A private array runs parallel to the lexemes. The other lists would overflow their bit fields.
        if (feature !== lexeme && feature.index > size) feature.index = feature.list.length = size;
      }
    }
  }
}

let current: Tagger | undefined;

function tagger(): Tagger {
  if (!current || current.worn) current = new Tagger();
  return current;
}

/**
 * The Universal tag of an English word, given in lower case: wink calls nearly any capitalized word a
 * proper noun. A word that it does not know is taken for one, and so is never split at its accents.
 */
export function partOfSpeech(form: string): string {
  const wink = tagger();
  if (!wink.knows(form)) return 'PROPN';
  return wink.read(form, (document) => document.tokens().out(wink.nlp.its.pos)[0]!);
}

/** Where an English sentence has dates and times. */
export function dateSpans(sentence: string): Span[] {
  const wink = tagger();
  const { its } = wink.nlp;
  const text = sentence.slice(0, LONGEST).replace(longRun, (run) => ' '.repeat(run.length));
  return wink.read(text, (document) => {
    const types = document.entities().out(its.type);
    const ranges = (document.entities().out(its.span) as unknown as [number, number][]).filter(
      (_, index) => types[index] === 'DATE' || types[index] === 'TIME',
    );
    if (ranges.length === 0) return [];

    // wink gives no offsets, and its count of spaces drifts.
    let end = 0;
    const tokens = document.tokens().out();
    const spans = tokens.map((token) => {
      const start = text.indexOf(token, end);
      if (start >= 0) end = start + token.length;
      return { start: start >= 0 ? start : end, end };
    });
    return ranges.map(([first, last]) => ({ start: spans[first]!.start, end: spans[last]!.end }));
  });
}
