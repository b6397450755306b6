import { defaults, InputError } from '@infodist/core';
import type { Cluster } from './types.js';

type Check = [what: string, holds: (value: unknown) => boolean];

const isString = (value: unknown) => typeof value === 'string';
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const string: Check = ['a string', isString];
const strings: Check = ['an array of strings', (value) => Array.isArray(value) && value.every(isString)];
const documents: Check = [
  'an array of objects, each with "id" and "text" as strings',
  (value) => Array.isArray(value) && value.every((item) => isString(item?.id) && isString(item?.text)),
];

const fields: Record<keyof Cluster, Check> = {
  id: string,
  documents,
  known: documents,
  references: strings,
  words: ['a positive integer', (value) => Number.isInteger(value) && Number(value) > 0],
  language: string,
  query: string,
  contributors: strings,
};

const shown = (value: unknown) => JSON.stringify(value)?.replace(/(?<=^.{59}).{2,}/s, '…') ?? 'nothing';

function parseCluster(line: string): Cluster {
  const record: unknown = JSON.parse(line);
  if (!isObject(record)) throw new Error(`a line must be a JSON object; got ${shown(record)}`);
  const cluster: Record<string, unknown> = { known: [], references: [], words: defaults.budget.words };
  for (const [field, [what, holds]] of Object.entries(fields)) {
    const value = record[field];
    if (value == null && field !== 'id' && field !== 'documents') continue;
    if (!holds(value)) throw new Error(`"${field}" must be ${what}; got ${shown(value)}`);
    cluster[field] = value;
  }
  return cluster as unknown as Cluster;
}

/** One JSON object a line. Blank lines are passed over. */
export function parseClusters(text: string, path: string): Cluster[] {
  const lines = new Map<string, number>();
  const clusters = text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const cluster = parseCluster(line);
      if (lines.has(cluster.id)) {
        throw new Error(
          `the id ${shown(cluster.id)} is on line ${lines.get(cluster.id)} too; each needs its own`,
        );
      }
      lines.set(cluster.id, index + 1);
      return cluster;
    } catch (cause) {
      const lead = cause instanceof SyntaxError ? 'each line must be one JSON object: ' : '';
      throw new InputError(`${path}, line ${index + 1}: ${lead}${(cause as Error).message}`, { cause });
    }
  });
  if (clusters.length === 0) throw new InputError(`${path}: holds no clusters; give one JSON object a line`);
  return clusters;
}
