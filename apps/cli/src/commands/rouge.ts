import { type RougeOptions, rougeSettings, rouge as score } from '@infodist/rouge';
import { messageOf, UsageError } from '../errors.js';
import { listFiles } from '../input/list-files.js';
import { readText, STDIN } from '../input/read-file.js';
import { nothingRead } from '../input/read-input.js';
import type { OutputFlags } from '../options/output-options.js';
import { print, toJson } from '../output/print.js';
import { dim, paragraphs, table } from '../output/terminal.js';

type Flags = Omit<RougeOptions, 'metrics'> &
  Pick<OutputFlags, 'format'> & { metrics?: string; encoding?: string };

function settingsOf(options: RougeOptions): string {
  try {
    return rougeSettings(options);
  } catch (cause) {
    throw new UsageError(messageOf(cause), { cause });
  }
}

export async function rouge(candidate: string, paths: string[], flags: Flags): Promise<void> {
  const { format, encoding, metrics, ...rest } = flags;
  const names = metrics?.split(',').map((name) =>
    name
      .trim()
      .toLowerCase()
      .replace(/^(?:rouge-)?/, 'rouge-'),
  );
  const options = { ...rest, ...(names && { metrics: names }) };
  const settings = settingsOf(options);
  if (candidate === STDIN && paths.includes(STDIN)) {
    throw new UsageError('standard input can be the candidate or a reference, but not both');
  }

  const references = await Promise.all(listFiles(paths).map(({ path }) => readText(path, encoding)));
  if (references.length === 0) throw nothingRead(paths);
  const scores = score(await readText(candidate, encoding), references, options);
  if (format === 'json') return print(toJson({ scores, settings }));
  const rows = Object.entries(scores).map(([name, { recall, precision, f }]) => [
    name,
    ...[recall, precision, f].map((value) => value.toFixed(5)),
  ]);
  await print(paragraphs(table([['metric', 'recall', 'precision', 'f'], ...rows], 0), [dim(settings)]));
}
