import type { Word } from '@infodist/elements';
import type { Analysis } from '../analyze.js';
import { type Column, constant, copy, log, ofWords, ratio, root } from './columns.js';
import { companyOf } from './company.js';
import { talliesOf } from './tallies.js';

/** By name. None names a word of any topic. */
export type Features = Record<string, Column>;

function queryFeatures(analysis: Analysis, query: string): Features {
  const tallies = talliesOf(analysis);
  const { index, count, sentences } = tallies;
  const asked = new Float32Array(index.size);
  const rarity = new Float32Array(index.words);
  for (const element of index.within(analysis.lexicon.lookUp(query))) {
    asked[element] = 1;
    if (element < index.words) rarity[element] = Math.log(1 + sentences.length / count[element]!);
  }
  return {
    inQuery: copy(asked),
    relevantCompany: log(ratio(companyOf(tallies, rarity, 0.5).sum, count), 0.3),
  };
}

export function featuresOf(
  analysis: Analysis,
  query: string | undefined,
): Record<'words' | 'pairs', Features> {
  const tallies = talliesOf(analysis);
  const { index, words, sentences, reportCount, count, holders } = tallies;
  const tokens = sentences.reduce((sum, sentence) => sum + sentence.words.length, 0);
  const byWord = (value: (word: Word) => number | boolean) => {
    const values = new Float32Array(index.words);
    for (const word of words) if (word) values[word.term] = Number(value(word));
    return values;
  };
  const otherHolders = byWord(({ term }) => holders[term]! - 1);
  const stop = copy(byWord((word) => word.stop));
  const reporting = copy(byWord(({ role }) => role === 'reporting'));
  const day = copy(byWord(({ role }) => role === 'day'));

  const shared: Features = {
    intercept: constant(1),
    inputSize: constant(Math.log(tokens / 5000)),
    reportCount: constant(Math.log(reportCount)),
    count: log(copy(count)),
    holders: log(copy(holders)),
    early: log(copy(tallies.early), 0.05),
    inLeads: ratio(tallies.leads, reportCount),
    inTitles: root(copy(tallies.inTitles)),
    inKnown: copy(tallies.inKnown),
    quoted: ratio(tallies.quoted, count),
    attributed: ratio(tallies.attributed, count),
    inFragments: ratio(tallies.inFragments, count),
    centralCompany: ratio(companyOf(tallies, otherHolders).sum, count),
    prominentCompany: log(copy(companyOf(tallies, tallies.prominence).best), 0.1),
    ...(query && queryFeatures(analysis, query)),
  };
  return {
    words: {
      ...shared,
      stop,
      stopHolders: copy(byWord((word) => word.stop && Math.log(holders[word.term]!))),
      reporting,
      day,
      number: copy(byWord(({ role }) => role === 'number')),
    },
    pairs: {
      ...shared,
      stop: ofWords(index, 'sum', stop),
      reporting: ofWords(index, 'sum', reporting),
      day: ofWords(index, 'sum', day),
      rarerCount: ofWords(index, 'min', shared.count!),
      commonerHolders: ofWords(index, 'max', shared.holders!),
      broken: ratio(tallies.broken, count),
    },
  };
}
