import { version } from '../package.json';
import { parseMetric } from './metrics/parse-metric.js';
import { type RougeOptions, resolveOptions } from './options.js';
import { type ResamplingOptions, resolveResampling } from './statistics/resampling.js';

/** One line with all that a score depends on, to print beside it. Pass `resampling` if it has intervals. */
export function rougeSettings(options: RougeOptions = {}, resampling?: ResamplingOptions): string {
  const { metrics, wordLimit = 'none', ...rest } = resolveOptions(options);
  for (const name of metrics) parseMetric(name);
  const recipe = { metrics, wordLimit, ...rest, ...(resampling && resolveResampling(resampling)), version };
  return Object.entries(recipe)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}
