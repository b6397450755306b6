import type { Word } from '@infodist/elements';
import { type Sentence, stage } from '../analyze.js';
import { cuesOf } from './cues.js';
import { ElementIndex } from './element-index.js';
import { reportsOf } from './reports.js';

/** A first mention counts for 1/e as much after this many words of its report. */
const earlyWords = 150;

/** Over every mention: how many there are, and how many stand in quotations, beside "said" and in headings. */
function mentionsIn(sentences: Sentence[], index: ElementIndex, quotedShare: (sentence: Sentence) => number) {
  const count = new Float32Array(index.size);
  const [quoted, attributed, inFragments] = [count.slice(), count.slice(), count.slice()];
  const add = (column: Float32Array, elements: Int32Array, amount: number) => {
    if (amount > 0) for (let at = 0; at < elements.length; at++) column[elements[at]!]! += amount;
  };
  for (const sentence of sentences) {
    const elements = index.of(sentence);
    add(count, elements, 1);
    add(quoted, elements, quotedShare(sentence));
    add(attributed, elements, Number(sentence.words.some(({ role }) => role === 'reporting')));
    add(inFragments, elements, Number(sentence.kind === 'fragment'));
  }
  return { count, quoted, attributed, inFragments };
}

/** Over each report's first mention: how many there are, how many are in the lead, and two measures of how early. */
function firstMentionsIn(reports: Sentence[][], index: ElementIndex) {
  const holders = new Float32Array(index.size);
  const [leads, early, prominence] = [holders.slice(), holders.slice(), holders.slice()];
  const lastHolder = new Int32Array(index.size).fill(-1);
  for (const [holder, report] of reports.entries()) {
    let position = 0;
    let offset = 0;
    for (const sentence of report) {
      const earliness = Math.exp(-offset / earlyWords);
      const elements = index.of(sentence);
      for (let at = 0; at < elements.length; at++) {
        const element = elements[at]!;
        if (lastHolder[element] === holder) continue;
        lastHolder[element] = holder;
        holders[element]!++;
        early[element]! += earliness;
        prominence[element]! += 1 / (1 + position);
        if (position === 0) leads[element]!++;
      }
      if (sentence.kind !== 'prose') continue;
      position++;
      offset += sentence.length;
    }
  }
  return { holders, leads, early, prominence };
}

/** How often punctuation parts each pair; and one spelling of each term. */
function spellingsIn(sentences: Sentence[], index: ElementIndex) {
  const broken = new Float32Array(index.size);
  const words = new Array<Word | undefined>(index.words);
  for (const sentence of sentences) {
    const elements = index.of(sentence);
    let end = 0;
    for (let at = 0; at < sentence.words.length; at++) {
      const word = sentence.words[at]!;
      words[word.term] ??= word;
      const spaced = sentence.text[end] === ' ' && sentence.text[end + 1] === word.text[0];
      const start = spaced ? end + 1 : sentence.text.indexOf(word.text, end);
      if (at > 0 && start > end + 1) broken[elements[2 * at - 1]!]!++;
      end = start + word.text.length;
    }
  }
  return { broken, words };
}

/** The share of some other texts, each given as runs of terms, that hold each element. */
function shareHolding<Text>(
  texts: Text[],
  runsOf: (text: Text) => number[][],
  index: ElementIndex,
): Float32Array {
  const share = new Float32Array(index.size);
  const lastHolder = new Int32Array(index.size);
  for (const [holder, text] of texts.entries()) {
    for (const terms of runsOf(text)) {
      for (const element of index.within(terms)) {
        if (lastHolder[element] !== holder + 1) share[element]! += 1 / texts.length;
        lastHolder[element] = holder + 1;
      }
    }
  }
  return share;
}

/** How, and how often, the reports use each element. Every column is indexed by element. */
export const talliesOf = stage((analysis) => {
  const { lexicon, documents, known } = analysis;
  const reports = reportsOf(analysis);
  const cues = cuesOf(analysis);
  const sentences = reports.flat();
  const index = new ElementIndex(analysis.sentences, lexicon.size);
  const titles = documents.flatMap(({ document }) => document.title || []);
  return {
    index,
    sentences,
    reportCount: reports.length,
    ...mentionsIn(sentences, index, (sentence) => cues[sentence.index]!.quoted),
    ...firstMentionsIn(reports, index),
    ...spellingsIn(sentences, index),
    inTitles: shareHolding(titles, (title) => [lexicon.lookUp(title)], index),
    inKnown: shareHolding(
      known,
      (source) => source.sentences.map(({ words }) => words.map(({ term }) => term)),
      index,
    ),
  };
});

export type Tallies = ReturnType<typeof talliesOf>;
