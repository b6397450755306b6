import type { Language } from '../languages/language.js';
import { Capitals } from './capitals.js';
import { corefer } from './corefer.js';
import { findDates } from './find-dates.js';
import { findNames } from './find-names.js';
import { Layout } from './layout.js';
import type { Mention, ReadDocument } from './types.js';

/**
 * The names and dates of each sentence of each document, in order. Mentions of one thing share an
 * `entity` across the documents, so read together all that will be compared.
 */
export function findEntities(documents: readonly ReadDocument[], language: Language): Mention[][][] {
  const english = language.tag === 'en';
  const capitals = new Capitals(documents, english);
  const candidates = documents.map(({ sentences, time }) =>
    sentences.map((sentence) => {
      const layout = new Layout(sentence);
      const dates = findDates(layout, english, time);
      const named = capitals.named(layout);
      for (const { from, to } of dates) named.fill(false, from, to);
      return [...dates, ...findNames(layout, named, english)].sort((a, b) => a.from - b.from);
    }),
  );

  const entities = corefer(candidates.map((sentences) => sentences.flat()));
  let next = 0;
  return candidates.map((sentences) =>
    sentences.map((found) =>
      found.map(({ text, from, to }) => ({ text, from, to, entity: entities[next++]! })),
    ),
  );
}
