import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes a JSONL file, and returns its path. */
export function writeLines(folder: string, name: string, values: readonly object[]): string {
  const path = join(folder, `${name}.jsonl`);
  writeFileSync(path, '');
  for (const value of values) appendFileSync(path, `${JSON.stringify(value)}\n`);
  return path;
}
