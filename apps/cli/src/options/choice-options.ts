import type { Choice, Method } from '@infodist/core';
import { amount, count, group, type Kind, oneOf, option, ratio, share, upTo } from './option.js';

export const budgetUnits = ['words', 'sentences', 'chars', 'ratio'] as const;

export type ChoiceFlags = Omit<Choice, 'budget' | 'model' | 'weights' | 'contributors'> &
  Partial<Record<(typeof budgetUnits)[number], number>> & { model?: string; weights?: string };

const narrowing = ['phi', 'level', 'candidates'] as const;
const centrality = [...narrowing, 'minWords', 'positionWeight', 'maxSimilarity'] as const;

/** Each method, with the options that it takes beyond a budget. */
export const methodFlags = {
  salience: ['query', 'model'],
  coding: [...narrowing, 'weights'],
  compression: narrowing,
  phrases: [...narrowing, 'minCount', 'minBits'],
  lexrank: [...centrality, 'threshold', 'continuous'],
  textrank: centrality,
  centroid: centrality,
  mmr: [...narrowing, 'query', 'minWords', 'lambda'],
  lead: narrowing,
  random: [...narrowing, 'seed'],
} satisfies Record<Method, readonly (keyof ChoiceFlags)[]>;

export const methods = Object.keys(methodFlags) as Method[];

const budgets = [
  option('-w, --words <n>', 'at most this many words (default: 100)', count),
  option('-s, --sentences <n>', 'at most this many sentences', count),
  option('--chars <n>', 'at most this many characters', count),
  option('--ratio <r>', "at most this share of the documents' words", ratio),
].map((budget) => budget.conflicts(budgetUnits.filter((unit) => unit !== budget.name())));

const own = (flags: string, description: string, kind?: Kind) =>
  option(flags, description, kind).helpGroup('For some methods:');

export const level = (byDefault = 'entities') =>
  own(
    '--level <level>',
    `coding's elements: words, entities or normalized (default: ${byDefault})`,
    oneOf(['words', 'entities', 'normalized']),
  );
export const phi = own(
  '--phi <bits>',
  'all but salience: drop a sentence this near a known one (default: up to 100; 500 for compression)',
  amount,
);
export const phraseOptions = [
  own('--min-count <n>', 'phrases: occurrences that a common word needs (default: 5)', count),
  own('--min-bits <bits>', 'phrases: what it must save on the background (default: 3)', amount),
];

export const summaryOptions = group('Summary:', [
  ...budgets,
  option('-q, --query <text>', 'what the summary should be about (salience and mmr)'),
  option('-m, --method <name>', `${methods.join(', ')} (default: salience)`, oneOf(methods)),
]);

export const methodOptions = [
  own('--model <file>', 'salience: your own fitted coefficients, or "plain" for counts'),
  phi,
  own(
    '--candidates <set>',
    'all but salience: topic or all (default: topic for coding)',
    oneOf(['topic', 'all']),
  ),
  level(),
  own('--weights <file>', 'coding: a JSON object of words and names with weights'),
  ...phraseOptions,
  own('--threshold <cosine>', 'lexrank: link sentences more alike than this (default: 0.1)', share),
  own('--continuous', 'lexrank: weigh every link, with no threshold').conflicts('threshold'),
  own('--position-weight <n>', 'lexrank, textrank, centroid: bonus for coming first (default: 0.5)', amount),
  own(
    '--max-similarity <cosine>',
    'the same: put off a sentence this like a chosen one (default: 0.5)',
    share,
  ),
  own('--min-words <n>', 'the same, and mmr: put off shorter sentences (default: 9)', amount),
  own('--lambda <share>', 'mmr: from 0, variety, to 1, relevance (default: 0.7)', share),
  own('--seed <n>', 'random: the same seed gives the same summary (default: 1)', upTo(2 ** 32 - 1)),
];
