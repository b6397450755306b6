import type { Summarizer } from '../methods/summarizer.js';

type Load = () => Promise<Summarizer>;

const baseline =
  (name: keyof typeof import('./baselines.js').baselines): Load =>
  async () =>
    (await import('./baselines.js')).baselines[name];

const coding: Load = async () => (await import('./coding/coding.js')).coding;
const compression: Load = async () => (await import('./compression/compression.js')).compression;

export const paperSummarizers = {
  coding,
  compression,
  phrases: baseline('phrases'),
  lexrank: baseline('lexrank'),
  textrank: baseline('textrank'),
  centroid: baseline('centroid'),
  mmr: baseline('mmr'),
  lead: baseline('lead'),
  random: baseline('random'),
};
