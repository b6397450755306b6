import { readBackground } from '../input/read-input.js';
import { readLines } from '../input/read-lines.js';
import { choiceOf } from '../options/choice-of.js';
import type { ChoiceFlags } from '../options/choice-options.js';
import type { InputFlags } from '../options/input-options.js';
import { print, warn } from '../output/print.js';
import { showProgress } from '../output/progress.js';
import { mapOnCores } from '../threads/map-on-cores.js';

type Flags = InputFlags & ChoiceFlags & { jobs?: number; withText?: boolean };

export async function batch(path: string, flags: Flags): Promise<void> {
  const { language, withText, encoding, jobs } = flags;
  const settings = {
    ...(await choiceOf(flags)),
    language,
    withText,
    background: await readBackground(flags),
  };
  let clusters = 0;
  let failures = 0;
  for await (const answer of mapOnCores('batch', settings, readLines(path, encoding), jobs)) {
    if (!answer) continue;
    await print(answer.json);
    if (answer.failed) failures++;
    showProgress('Summarized', ++clusters);
  }
  if (failures === 0) return;
  warn(`${failures} of ${clusters} lines failed; each has an "error" in the output`);
  process.exitCode = 1;
}
