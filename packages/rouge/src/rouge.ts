import { parseMetric } from './metrics/parse-metric.js';
import { type RougeOptions, resolveOptions } from './options.js';
import { refuse } from './refuse.js';
import { type Score, score } from './score.js';
import { encode } from './text/encode.js';

/** Scores a candidate summary against its references, by metric name. A line is a sentence. */
export function rouge(
  candidate: string,
  references: readonly string[],
  options: RougeOptions = {},
): Record<string, Score> {
  if (typeof candidate !== 'string') refuse('the candidate', 'a string', candidate);
  if (!Array.isArray(references) || references.length === 0) {
    refuse('references', 'an array of one or more strings', references);
  }
  for (const text of references) if (typeof text !== 'string') refuse('a reference', 'a string', text);
  const settings = resolveOptions(options);
  const metrics = settings.metrics.map((name) => ({ name, metric: parseMetric(name) }));

  const texts = encode(candidate, references, settings);
  const length = texts.candidate.tokens.length;
  const longest = texts.references.reduce((most, { tokens }) => Math.max(most, tokens.length), 0);
  for (const { name, metric } of metrics) {
    if (metric.maxPairs !== undefined && length * longest > metric.maxPairs) {
      throw new RangeError(
        `${name} compares texts of up to ${Math.sqrt(metric.maxPairs)} tokens each; got ${length} and ${longest}. ` +
          'Set a word limit, or use rouge-1, rouge-2 or rouge-su4.',
      );
    }
  }

  const scores: Record<string, Score> = {};
  for (const { name, metric } of metrics) {
    scores[name] = score(texts.references.map(metric.prepare(texts.candidate)), settings, metric.weight);
  }
  return scores;
}
