import { type Sentence, stage } from '../analyze.js';
import { updateOf } from '../updates/update-of.js';
import { cuesOf, namesAnyone } from './cues.js';
import { templatesOf } from './templates.js';

/** An aside such as "He did not elaborate." has fewer words than this, and under a third of the mean. */
const asideLength = 7;
/** The most sentences that one may bring along to explain its pronouns. */
const longestChain = 2;
/** The same as a last resort. Past it, a sentence goes without them. */
const longestWeakChain = 10;

/** The sentences that a summary may quote, from those that read well anywhere to the last resort. */
export interface Candidates {
  /** Prose that stands alone, or does once its owner precedes it. */
  sound: Sentence[];
  /** For each of those that points back, the sentence before it. */
  owners: ReadonlyMap<Sentence, Sentence>;
  /** Asides, pieces of quotations, and what points back to something that the reader has read or no one has. */
  weak: Sentence[];
  /** Headings and captions. */
  fragments: Sentence[];
  /** Empty for an update, in which junk is never news. */
  junk: Sentence[];
}

export const candidatesOf = stage((analysis): Candidates => {
  const cues = cuesOf(analysis);
  const templates = templatesOf(analysis);
  const { fresh, changed, superseded } = updateOf(analysis);
  const news = new Map<string, Sentence>();
  for (const sentence of fresh) {
    if (!superseded.has(sentence) && !news.has(sentence.text)) news.set(sentence.text, sentence);
  }
  const meanLength =
    analysis.sentences.reduce((sum, { length }) => sum + length, 0) / analysis.sentences.length;
  const owners = new Map<Sentence, Sentence>();
  const chains = new Map<Sentence, number>();
  const tiers: Record<Exclude<keyof Candidates, 'owners'>, Sentence[]> = {
    sound: [],
    weak: [],
    fragments: [],
    junk: [],
  };

  const tierOf = (sentence: Sentence): keyof typeof tiers => {
    if (sentence.kind === 'junk' || templates.has(sentence.text)) return 'junk';
    if (sentence.kind === 'fragment') return 'fragments';
    const { pointsBack, loose } = cues[sentence.index]!;
    const aside = sentence.length < Math.min(asideLength, meanLength / 3);
    let chain = 0;
    if (pointsBack) {
      const owner = news.get(sentence.source.sentences[sentence.position - 1]?.text ?? '');
      if (owner?.kind !== 'prose' || owner.index >= sentence.index) return 'weak';
      // The same words in another document may be about someone else, unless they name the person.
      if (owner.source !== sentence.source && !namesAnyone(owner)) return 'weak';
      chain = 1 + (chains.get(owner) ?? longestChain);
      if (chain <= longestWeakChain) owners.set(sentence, owner);
    }
    const weak = ((loose || aside) && !changed.has(sentence)) || chain > longestChain;
    chains.set(sentence, weak ? Math.max(chain, longestChain) : chain);
    return weak ? 'weak' : 'sound';
  };
  for (const sentence of news.values()) if (sentence.words.length > 0) tiers[tierOf(sentence)].push(sentence);
  return { ...tiers, owners, junk: analysis.known.length > 0 ? [] : tiers.junk };
});
