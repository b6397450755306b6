import { rouge as score } from '@infodist/rouge';
import * as peer from 'js-rouge';
import type { Suite } from './suite.js';
import { timeEach } from './time-each.js';

const metrics = ['rouge-1', 'rouge-2', 'rouge-l'];

/** Scores the first 100 words of each document against its cluster's references. */
export const rouge: Suite = async function* ({ clusters }) {
  const pairs = clusters.flatMap(({ documents, references = [] }) =>
    references.length === 0
      ? []
      : documents.map(({ text }) => ({ candidate: text.split(/\s+/, 100).join(' '), references })),
  );
  if (pairs.length === 0) return;
  for (const [work, count] of [
    ['all references', Infinity],
    ['one reference', 1],
  ] as const) {
    const inputs = pairs.map((pair) => ({ ...pair, references: pair.references.slice(0, count) }));
    const { ms } = await timeEach(inputs, ({ candidate, references }) =>
      score(candidate, references, { metrics }),
    );
    const theirs = await timeEach(inputs, ({ candidate, references }) =>
      references.map((text) => [
        peer.n(candidate, text),
        peer.n(candidate, text, { n: 2 }),
        peer.l(candidate, text),
      ]),
    );
    yield { work: `ROUGE-1, -2 and -L, ${work}`, ms, peer: { name: 'js-rouge', ms: theirs.ms } };
  }
};
