import { timeLengthChanges } from '../../apps/web/e2e/time-length-changes.js';
import { median } from './median.js';
import type { Suite } from './suite.js';

/** In Chromium, on ten articles: from a change of length, through the worker, to the painted summary. */
export const web: Suite = async function* ({ clusters }) {
  const inputs = clusters.slice(-5).map(({ documents }) => documents.slice(0, 10));
  for (const [method, times] of await timeLengthChanges(inputs)) {
    yield {
      work: `\`${method}\``,
      ms: median(times),
      note: `slowest ${Math.max(...times).toFixed(0)} ms`,
    };
  }
};
