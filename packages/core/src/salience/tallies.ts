import type { Word } from '@infodist/elements';
import { type Analysis, type Sentence, stage } from '../analyze.js';
import { cuesOf } from './cues.js';
import { ElementIndex, termsOf } from './element-index.js';
import { reportsOf } from './reports.js';

/** A first mention counts for 1/e as much after this many words of its report. */
const earlyWords = 150;
const pause = /[^ '’-]/;

/** Adds 1 to `tally` for each of the texts that holds an element. */
function countHolders(tally: Float32Array, texts: number[][][], index: ElementIndex): void {
  const lastHolder = new Int32Array(texts.length && index.size).fill(-1);
  for (const [holder, runs] of texts.entries()) {
    for (const terms of runs) {
      for (const element of index.elementsOf(terms)) {
        if (lastHolder[element] !== holder) tally[element]!++;
        lastHolder[element] = holder;
      }
    }
  }
}

function indexOf(sentences: Sentence[], { lexicon }: Analysis) {
  const tokens = sentences.reduce((sum, { words }) => sum + words.length, 0);
  const index = new ElementIndex(lexicon.size, tokens);
  for (const { words } of sentences) index.add(words);
  return { index, tokens };
}

/** How, and how often, the reports use each element. Every column is indexed by element. */
export const talliesOf = stage((analysis) => {
  const reports = reportsOf(analysis);
  const cues = cuesOf(analysis);
  const sentences = reports.flat();
  const { index, tokens } = indexOf(sentences, analysis);
  const column = () => new Float32Array(index.size);
  // Over occurrences: all of them, and those in quotations, beside "said", in headings and across a comma.
  const [count, quoted, attributed, inFragment, broken] = [column(), column(), column(), column(), column()];
  // Over reports, by the first mention: all of them, those in the lead, and two measures of how early.
  const [holders, leads, early, prominence] = [column(), column(), column(), column()];
  const lastHolder = new Int32Array(index.size).fill(-1);
  /** One spelling of each term. */
  const words: Word[] = new Array(index.words);

  for (const [holder, report] of reports.entries()) {
    let position = 0;
    let offset = 0;
    for (const sentence of report) {
      const { text, kind } = sentence;
      const inQuotes = cues[sentence.index]!.quoted;
      const hasAttribution = Number(sentence.words.some(({ role }) => role === 'reporting'));
      const earliness = Math.exp(-offset / earlyWords);
      const mention = (element: number) => {
        count[element]!++;
        quoted[element]! += inQuotes;
        attributed[element]! += hasAttribution;
        if (kind === 'fragment') inFragment[element]!++;
        if (lastHolder[element] === holder) return;
        lastHolder[element] = holder;
        holders[element]!++;
        early[element]! += earliness;
        prominence[element]! += 1 / (1 + position);
        if (position === 0) leads[element]!++;
      };

      let previous: Word | undefined;
      let end = 0;
      for (const word of sentence.words) {
        const start = text.indexOf(word.text, end);
        words[word.term] ??= word;
        mention(word.term);
        if (previous) {
          const pair = index.pair(previous.term, word.term);
          mention(pair);
          if (start > end + 1 || (start > end && pause.test(text[end]!))) broken[pair]!++;
        }
        previous = word;
        end = start + word.text.length;
      }
      if (kind !== 'prose') continue;
      position++;
      offset += sentence.length;
    }
  }

  const [titles, known] = [column(), column()];
  const titled = analysis.documents.flatMap(({ document }) => document.title || []);
  countHolders(
    titles,
    titled.map((title) => [analysis.lexicon.lookUp(title)]),
    index,
  );
  countHolders(
    known,
    analysis.known.map((source) => source.sentences.map(({ words }) => termsOf(words))),
    index,
  );

  const totals = { tokens, reports: reports.length, titles: titled.length, known: analysis.known.length };
  return {
    index,
    words,
    sentences,
    totals,
    count,
    quoted,
    attributed,
    inFragment,
    broken,
    holders,
    leads,
    early,
    prominence,
    titles,
    known,
  };
});

export type Tallies = ReturnType<typeof talliesOf>;
