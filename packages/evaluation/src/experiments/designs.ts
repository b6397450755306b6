import { levels, paperDefaults } from '@infodist/core';
import { splitId } from '../corpus/split-id.js';
import type { Cluster } from '../corpus/types.js';
import type { Grouping } from '../evaluation.js';
import type { System } from '../run-task.js';

/** One experiment of the papers. The other systems are tested against the first. */
export interface Design extends Grouping {
  id: string;
  title: string;
  systems: System[];
  /** The clusters that it can run on, if not all. */
  needs?: { what: string; holds: (cluster: Cluster) => boolean };
  /** What a sweep varies. Its systems are one method at each step, then the next method at each step. */
  sweep?: { label: string; steps: number[] };
}

const range = (last: number, step: number) =>
  Array.from({ length: last / step + 1 }, (_, index) => index * step);

function phiSweep(method: 'coding' | 'compression', grid: number[]): Design {
  const steps = [...new Set([...grid, paperDefaults.phi[method]])].sort((a, b) => a - b);
  return {
    id: `phi-${method}`,
    title: `The threshold φ for ${method}, on the B clusters`,
    systems: steps.map((phi) => ({ name: `φ = ${phi}`, method, phi })),
    needs: { what: 'B clusters', holds: ({ id, known }) => splitId(id).part === 'B' && known.length > 0 },
    sweep: { label: 'φ in bits', steps },
  };
}

const thresholds = range(6, 1);
const lengths = [50, 100, 200, 400];

/** Long et al. (2009), sections V-D, V-E and IV-A; then Baldwin and Ross (2001). */
export const designs: Design[] = [
  {
    id: 'estimators',
    title: 'Both estimators against LexRank, on the same candidates',
    systems: [
      { name: 'lexrank', method: 'lexrank', candidates: 'topic' },
      { name: 'compression', method: 'compression', candidates: 'topic' },
      { name: 'coding', method: 'coding', candidates: 'topic' },
      { name: 'lexrank, no position', method: 'lexrank', candidates: 'topic', positionWeight: 0 },
    ],
    contrasts: {
      'the two estimators': ['compression', 'coding'],
      'centrality alone': ['lexrank, no position', 'compression', 'coding'],
    },
  },
  {
    id: 'levels',
    title: 'Three levels of elements for coding',
    systems: levels.map((level) => ({ name: level, method: 'coding', level })),
    splits: [],
  },
  {
    id: 'pyramids',
    title: 'Equation 11, weights from pyramids, and people',
    systems: [
      { name: 'equation 11', method: 'coding' },
      { name: 'K(T) = w(T)', method: 'coding', pyramid: true },
      { name: 'people', method: 'people' },
    ],
    splits: ['topic'],
    needs: { what: 'pyramids', holds: ({ contributors }) => contributors !== undefined },
  },
  phiSweep('coding', range(200, 20)),
  phiSweep('compression', range(800, 100)),
  {
    id: 'threshold',
    title: 'The threshold for interesting words',
    systems: thresholds.map((minBits) => ({ name: `${minBits} bits`, method: 'phrases', minBits })),
    sweep: { label: 'bits saved over the background', steps: thresholds },
    splits: [],
    contrasts: { "the paper's choice": [3, 0, 1, 2, 4, 5, 6].map((bits) => `${bits} bits`) },
  },
  {
    id: 'lengths',
    title: 'Interesting phrases and random sentences, by length',
    systems: (['phrases', 'random'] as const).flatMap((method) =>
      lengths.map((words) => ({ name: `${method}, ${words} words`, method, words })),
    ),
    sweep: { label: 'words', steps: lengths },
    splits: [],
    contrasts: Object.fromEntries(
      lengths.map((words) => [`${words} words`, [`random, ${words} words`, `phrases, ${words} words`]]),
    ),
  },
];
