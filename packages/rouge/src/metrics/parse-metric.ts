import { refuse } from '../refuse.js';
import type { Metric } from './metric.js';
import { rougeL } from './rouge-l.js';
import { rougeN } from './rouge-n.js';
import { rougeS } from './rouge-s.js';
import { rougeW } from './rouge-w.js';

const NAME = /^rouge-(?:([1-9])|(l)|w-([1-4](?:\.\d+)?)|(su?)(\d+|\*)?)$/;

export function parseMetric(name: string): Metric {
  const [, n, lcs, weight, pairs, skip = '*'] = (typeof name === 'string' && NAME.exec(name)) || [];
  if (n) return rougeN(Number(n));
  if (lcs) return rougeL;
  if (weight) return rougeW(Number(weight));
  if (pairs) return rougeS(skip === '*' ? Infinity : Number(skip), pairs === 'su');
  return refuse(
    'a metric',
    'rouge-1 to rouge-9, rouge-l, rouge-w-1.2 (any weight from 1 to under 5), rouge-s4 or rouge-su4 (any gap, or *)',
    name,
  );
}
