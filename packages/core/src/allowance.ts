import type { Analysis, Sentence } from './analyze.js';
import { InputError, OptionError, shown } from './errors.js';
import type { Budget } from './types.js';

/** Any kind of budget, as a method sees it. */
export interface Allowance {
  limit: number;
  cost(sentence: Sentence): number;
  /** The candidates that fit on their own. If there are candidates and none fits, it throws. */
  fitting(candidates: readonly Sentence[]): Sentence[];
}

type Measure = Pick<Allowance, 'limit' | 'cost'> & { describe(cost: number): string };

const units = ['words', 'sentences', 'chars', 'ratio', 'limit'];

function count(unit: string, value: number): number {
  if (Number.isInteger(value) && value > 0) return value;
  throw new OptionError(`${unit} must be a positive integer; got ${shown(value)}`);
}

function measureOf(budget: Budget, analysis: Analysis): Measure {
  if (units.filter((unit) => unit in Object(budget)).length !== 1) {
    throw new OptionError(`budget must have one of ${units.join(', ')}; got ${shown(budget)}`);
  }
  const words = ({ length }: Sentence) => length;
  if ('words' in budget) {
    return { limit: count('words', budget.words), cost: words, describe: (cost) => `${cost} words` };
  }
  if ('sentences' in budget) {
    return { limit: count('sentences', budget.sentences), cost: () => 1, describe: () => '1 sentence' };
  }
  if ('chars' in budget) {
    // Each sentence pays for a line end, and the last needs none.
    const limit = count('chars', budget.chars) + 1;
    return { limit, cost: ({ text }) => text.length + 1, describe: (cost) => `${cost - 1} characters` };
  }
  if ('ratio' in budget) {
    if (!(budget.ratio > 0 && budget.ratio <= 1)) {
      throw new OptionError(`ratio must be above 0 and at most 1; got ${shown(budget.ratio)}`);
    }
    const total = analysis.sentences.reduce((sum, { length }) => sum + length, 0);
    const describe = (cost: number) => `a ratio of ${Math.ceil((1e4 * cost) / total) / 1e4}`;
    return { limit: Math.floor(budget.ratio * total + 1e-9), cost: words, describe };
  }
  if (!(Number.isFinite(budget.limit) && budget.limit > 0) || typeof budget.cost !== 'function') {
    throw new OptionError(`a budget needs a positive limit and a cost function; got ${shown(budget)}`);
  }
  const costs: number[] = [];
  const cost = ({ index, text }: Sentence) => {
    costs[index] ??= budget.cost(text);
    if (Number.isFinite(costs[index]) && costs[index] >= 0) return costs[index];
    throw new OptionError(`cost must return a number of 0 or more; got ${shown(costs[index])}`);
  };
  return { limit: budget.limit, cost, describe: (least) => `a limit of ${least}` };
}

export function allowanceOf(budget: Budget, analysis: Analysis): Allowance {
  const { limit, cost, describe } = measureOf(budget, analysis);
  return {
    limit,
    cost,
    fitting(candidates) {
      const fitting = candidates.filter((sentence) => cost(sentence) <= limit);
      if (fitting.length > 0 || candidates.length === 0) return fitting;
      const least = candidates.reduce((smallest, sentence) => Math.min(smallest, cost(sentence)), Infinity);
      throw new InputError(`no sentence fits the budget; the smallest that would do is ${describe(least)}`);
    },
  };
}
