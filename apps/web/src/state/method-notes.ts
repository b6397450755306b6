import type { Method } from '@infodist/core';

export const methodNotes: Record<Method, string> = {
  salience: 'What a person would likely mention',
  coding: 'Least information distance, by coding',
  compression: 'Least information distance, by Brotli',
  phrases: 'The longest interesting phrases',
  lexrank: 'Central in a graph of similar sentences',
  textrank: 'Central in a graph of shared words',
  centroid: 'Nearest to the average of the documents',
  mmr: 'Relevant, and unlike what is already chosen',
  lead: 'The opening sentences',
  random: 'A seeded draw, as a floor',
};

export const methods = Object.keys(methodNotes) as Method[];
