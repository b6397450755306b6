import type { Experiments } from '../experiments/run-experiments.js';
import { formatEvaluation } from './format-evaluation.js';

/** Each experiment's tables under its title. It ends with a newline. */
export const formatExperiments = ({ experiments, skipped }: Experiments): string =>
  [
    ...experiments.map(({ title, evaluation }) => `# ${title}\n\n${formatEvaluation(evaluation)}`),
    ...skipped.map(({ title, reason }) => `# ${title}\n\nNot run: ${reason}.\n`),
  ].join('\n');
