import { timeLengthChanges } from '../../apps/web/e2e/time-length-changes.js';
import type { Suite } from './suite.js';

/** In Chromium, on ten articles: from a change of length, through the worker, to the painted summary. */
export const web: Suite = async function* ({ clusters }) {
  const inputs = clusters.slice(-5).map(({ documents }) => documents.slice(0, 10));
  for (const [method, times] of await timeLengthChanges(inputs)) {
    times.sort((a, b) => a - b);
    yield {
      work: `\`${method}\``,
      ms: times[times.length >> 1]!,
      note: `slowest ${times.at(-1)!.toFixed(0)} ms`,
    };
  }
};
