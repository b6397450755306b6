import * as core from '@infodist/core';
import { readInput } from '../input/read-input.js';
import { optimizeLater } from '../optimize-later.js';
import { choiceOf } from '../options/choice-of.js';
import type { ChoiceFlags } from '../options/choice-options.js';
import type { InputFlags } from '../options/input-options.js';
import type { OutputFlags } from '../options/output-options.js';
import { checkOutput, formatSummary } from '../output/format-summary.js';
import { print } from '../output/print.js';

export async function summarize(
  paths: string[],
  flags: InputFlags & ChoiceFlags & OutputFlags,
): Promise<void> {
  checkOutput(flags);
  const choice = await choiceOf(flags);
  const input = await readInput(paths, flags);
  optimizeLater();
  const summary = await core.summarize({ ...choice, ...input });
  await print(await formatSummary(summary, [...input.documents, ...input.known], flags));
}
