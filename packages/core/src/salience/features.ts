import type { Role, Word } from '@infodist/elements';
import { type Analysis, type Sentence, stage } from '../analyze.js';
import { companyOf } from './company.js';
import { talliesOf } from './tallies.js';

/** Functions of an element's number, by name. None names a word of any topic. */
export type Features = Record<string, (element: number) => number>;

const { log } = Math;

/** The mean of a value over a sentence's content words, shrunk towards 0 so that a short one cannot top the list. */
function meanOverContent({ words }: Sentence, value: (term: number) => number, power = 1): number {
  let sum = 0;
  let count = 3;
  for (const { term, stop } of words) {
    if (stop) continue;
    sum += value(term);
    count++;
  }
  return sum / count ** power;
}

const contextOf = stage((analysis) => {
  const tallies = talliesOf(analysis);
  const { holders, prominence } = tallies;
  return {
    central: companyOf(tallies, (sentence) => meanOverContent(sentence, (term) => holders[term]! - 1)),
    prominent: companyOf(tallies, (sentence) => meanOverContent(sentence, (term) => prominence[term]!)),
  };
});

function queryFeatures(analysis: Analysis, query: string | undefined): Features {
  if (!query) return {};
  const tallies = talliesOf(analysis);
  const asked = new Set(tallies.index.elementsOf(analysis.lexicon.lookUp(query)));
  const rarity = (term: number) =>
    asked.has(term) ? log(1 + tallies.sentences.length / tallies.count[term]!) : 0;
  const relevant = companyOf(tallies, (sentence) => meanOverContent(sentence, rarity, 0.5));
  return {
    inQuery: (element) => Number(asked.has(element)),
    relevantCompany: (element) => log(0.3 + relevant.mean[element]!),
  };
}

/**
 * The features of words, and those of pairs, which build on the predictions for their two words.
 * A feature that is 0 throughout, as the query's are when there is none, is left out.
 */
export function featuresOf(analysis: Analysis, query: string | undefined) {
  const {
    index,
    words,
    totals,
    count,
    holders,
    leads,
    early,
    titles,
    known,
    quoted,
    attributed,
    inFragment,
    broken,
  } = talliesOf(analysis);
  const { central, prominent } = contextOf(analysis);
  const inputSize = log(totals.tokens / 5000);
  const reportCount = log(totals.reports);
  const shared: Features = {
    intercept: () => 1,
    inputSize: () => inputSize,
    reportCount: () => reportCount,
    count: (element) => log(count[element]!),
    holders: (element) => log(holders[element]!),
    early: (element) => log(0.05 + early[element]!),
    inLeads: (element) => leads[element]! / totals.reports,
    inTitles: (element) => totals.titles && Math.sqrt(titles[element]! / totals.titles),
    inKnown: (element) => totals.known && known[element]! / totals.known,
    quoted: (element) => quoted[element]! / count[element]!,
    attributed: (element) => attributed[element]! / count[element]!,
    inFragments: (element) => inFragment[element]! / count[element]!,
    centralCompany: (element) => central.mean[element]!,
    prominentCompany: (element) => log(0.1 + prominent.best[element]!),
    ...queryFeatures(analysis, query),
  };

  const ofWord = (test: (word: Word) => boolean) => (term: number) => Number(test(words[term]!));
  const hasRole = (role: Role) => ofWord((word) => word.role === role);
  const [stop, reporting, day] = [ofWord((word) => word.stop), hasRole('reporting'), hasRole('day')];
  const ofPair =
    (combine: (a: number, b: number) => number, value: (term: number) => number) => (pair: number) =>
      combine(value(index.first[pair - index.words]!), value(index.second[pair - index.words]!));
  const add = (a: number, b: number) => a + b;

  return {
    words: {
      ...shared,
      stop,
      stopHolders: (term) => stop(term) * log(holders[term]!),
      reporting,
      day,
      number: hasRole('number'),
    } satisfies Features as Features,
    pairs: (probabilities: Float32Array): Features => ({
      ...shared,
      stop: ofPair(add, stop),
      reporting: ofPair(add, reporting),
      day: ofPair(add, day),
      weakerWord: ofPair(
        (a, b) => log(Math.min(a, b)),
        (term) => probabilities[term]!,
      ),
      strongerWord: ofPair(
        (a, b) => log(Math.max(a, b)),
        (term) => probabilities[term]!,
      ),
      rarerCount: ofPair(
        (a, b) => log(Math.min(a, b)),
        (term) => count[term]!,
      ),
      commonerHolders: ofPair(
        (a, b) => log(Math.max(a, b)),
        (term) => holders[term]!,
      ),
      broken: (pair) => broken[pair]! / count[pair]!,
    }),
  };
}
