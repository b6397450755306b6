import type { RougeOptions } from '@infodist/rouge';

export const metrics = ['rouge-1', 'rouge-2', 'rouge-su4'] as const;

export type Metric = (typeof metrics)[number];

export const byMetric = <Value>(measure: (metric: Metric) => Value) =>
  Object.fromEntries(metrics.map((metric) => [metric, measure(metric)])) as Record<Metric, Value>;

/** NIST's settings, less the jackknife. The stemmer knows only English. */
export const rougeOptions = (language: string, wordLimit: number): RougeOptions => ({
  metrics: [...metrics],
  stem: language === 'en',
  wordLimit,
});

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
