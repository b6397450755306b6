import { readFileSync } from 'node:fs';

const lines = readFileSync(new URL('fixtures/cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');

/** Small inputs that trip summarizers. Each stands for a kind of fault, and `why` says which. */
export const casesOf = (...kinds) =>
  lines.map((line) => JSON.parse(line)).filter(({ kind }) => kinds.includes(kind));
