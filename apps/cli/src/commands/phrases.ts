import * as core from '@infodist/core';
import { readInput } from '../input/read-input.js';
import type { InputFlags } from '../options/input-options.js';
import type { OutputFlags } from '../options/output-options.js';
import { print, toJson } from '../output/print.js';
import { paragraphs, table } from '../output/terminal.js';

type Flags = InputFlags & OutputFlags & core.PaperOptions & { top?: number };

export async function phrases(paths: string[], flags: Flags): Promise<void> {
  const analysis = await core.analyze(await readInput(paths, flags));
  const found = (await core.phrases(analysis, flags)).slice(0, flags.top);
  if (flags.format === 'json') return print(toJson(found));
  if (found.length === 0) return print('No interesting phrases.\n');
  const rows = found.map(({ bits, count, text }) => [bits.toFixed(1), `${count}`, core.printable(text)]);
  await print(paragraphs(table([['bits', 'count', 'phrase'], ...rows], 2)));
}
