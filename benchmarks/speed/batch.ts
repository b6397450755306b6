import { measureCli } from './processes.js';
import type { Suite } from './suite.js';
import { writeLines } from './write-lines.js';

/** Two threads beside one, on distinct invented clusters. Two sizes show whether memory is flat. */
export const batch: Suite = async function* ({ inventor, folder }) {
  for (const length of [500, 2000]) {
    const clusters = Array.from({ length }, () => inventor.cluster());
    const file = writeLines(folder, 'batch', clusters);
    const peer = { name: '`--jobs 1`', ms: measureCli('batch', file, '--jobs', '1').ms };
    yield {
      work: `\`batch --jobs 2\`, ${length} clusters`,
      ...measureCli('batch', file, '--jobs', '2'),
      peer,
    };
  }
};
