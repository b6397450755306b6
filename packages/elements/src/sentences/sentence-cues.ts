import { wordSet } from '../word-set.js';
import type { Word } from '../words/lexicon.js';

/** What, in a sentence's wording, shows how well it would read away from its neighbours. */
export interface SentenceCues {
  /** It speaks of "he", "they" or "this" before it has named anyone or anything, or of "I" away from its speaker's label. */
  pointsBack: boolean;
  /** It opens with "But", "However" or the like, or has an early "also". */
  continues: boolean;
  /** It opens a quotation or bracket that it does not close, or the reverse, or is a quotation with no speaker. */
  loose: boolean;
  /** The share of its characters that stand inside quotation marks. */
  quoted: number;
  /** Names that it gives by their last word alone, which its document gave in full earlier. */
  shortNames: Word[];
}

const demonstratives = wordSet('this that these those such');
const prepositions = wordSet('of in at for with by after under despite because all');
const periods = wordSet(
  'week weekend month year morning afternoon evening spring summer autumn fall winter time season quarter release version',
);
const connectives = wordSet(`
  but and or so yet however also still meanwhile nevertheless nonetheless instead moreover furthermore
  besides then thus therefore indeed otherwise likewise similarly another finally later earlier
  aber doch jedoch außerdem zudem mais cependant toutefois pero además tuttavia inoltre porém maar но однако
`);
const personal = wordSet('he she him his her');
/** An "it" that stands for nothing, and "IT" the department. */
const emptyIt =
  /^(?:It(?:'s| is| was| remains) (?:not |still |now |too )*(?:\w+ (?:that|whether|if|how|why)|\w*(?:clear|likely|possible|early|hard|easy|important) to)\b|It (?:rain|snow)|IT [a-z])/;
const quotationMark = /``|''|["“”„«»]/g;
const inches = /^([^"“`]*\d)"/;
const speakerLabel = /^[^\s:]{2,20}(?: [^\s:]{1,20})?: /;
const firstPerson = wordSet('i we my our');
const speakerIsPronoun = /,\W{0,3} (?:he|she|they) (?:\w+ )?(?:said|says|added|adds|told|wrote|asked)\b/;

/** The stretches of a sentence outside quotation marks, and whether its marks pair up. */
function outsideQuotes(text: string, insideAtStart: boolean): { outside: string; paired: boolean } {
  // After a digit, a mark that closes nothing stands for inches.
  const parts = (insideAtStart ? text : text.replace(inches, '$1 ')).split(quotationMark);
  const outside = parts.filter((_, index) => index % 2 === Number(insideAtStart)).join(' ');
  return { outside, paired: parts.length % 2 === 1 };
}

function pointsBack(words: readonly Word[], outside: string): boolean {
  const [first] = words;
  if (!first || emptyIt.test(outside)) return false;
  let content = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const next = words[at + 1];
    const demonstrative =
      content === 0 && demonstratives.has(word.stem) && (at === 0 || prepositions.has(words[at - 1]!.form));
    if (demonstrative && !periods.has(next?.form ?? '') && next?.role !== 'day' && next?.form !== 'who')
      return true;
    if (word.role === 'pronoun' && (content === 0 || personal.has(word.stem))) return true;
    if (word.role === 'reporting' && content > 0) break;
    if (word.stop || word.role || connectives.has(word.form)) continue;
    // A name may own any later pronoun, and so may the noun that a few content words imply.
    if ((word.capitalized && word !== first) || ++content > 1) break;
  }
  const speaker = speakerIsPronoun.exec(outside) ?? /^\W*(?:he|she|they) /.exec(outside);
  return speaker !== null && !/\b(?:said|says)\b/.test(outside.slice(0, speaker.index));
}

const isName = (word: Word | undefined) => word?.capitalized === true && !word.stop && !word.role;

/** Also adds, to `surnames`, the last word of each name that the sentence gives in full. */
function shortNames(words: readonly Word[], surnames: Set<number>): Word[] {
  const found: Word[] = [];
  for (const [at, word] of words.entries()) {
    if (!isName(word) || isName(words[at + 1])) continue;
    if (isName(words[at - 1])) surnames.add(word.term);
    else if (surnames.has(word.term)) found.push(word);
  }
  return found;
}

/** The cues of each sentence of one document. A quotation can run over the sentences of a passage. */
export function sentenceCues(
  sentences: readonly { text: string; passage: number; words: readonly Word[] }[],
): SentenceCues[] {
  const surnames = new Set<number>();
  let openIn = -1;
  let turn = -1;
  return sentences.map(({ text, passage, words }, index) => {
    const inTurn = turn === passage;
    if (sentences[index - 1]?.passage !== passage && speakerLabel.test(text)) turn = passage;
    const { outside, paired } = outsideQuotes(text, openIn === passage);
    if (!paired) openIn = openIn === passage ? -1 : passage;
    return {
      pointsBack: pointsBack(words, outside) || (inTurn && words.some(({ stem }) => firstPerson.has(stem))),
      continues:
        connectives.has(words[0]?.form ?? '') || words.slice(1, 5).some(({ form }) => form === 'also'),
      shortNames: shortNames(words, surnames),
      loose: !paired || !/[^\s.,!?]/.test(outside) || text.includes('(') !== text.includes(')'),
      quoted: outside === text ? 0 : 1 - outside.length / text.length,
    };
  });
}
