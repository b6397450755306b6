import { statSync } from 'node:fs';
import { pMapIterable } from 'p-map';
import { about } from '../errors.js';
import { STDIN } from '../input/read-file.js';
import { readBackground } from '../input/read-input.js';
import { readLines } from '../input/read-lines.js';
import { choiceOf } from '../options/choice-of.js';
import type { ChoiceFlags } from '../options/choice-options.js';
import type { InputFlags } from '../options/input-options.js';
import { print } from '../output/print.js';
import { showProgress } from '../output/progress.js';
import { tasks } from '../threads/tasks.js';
import { Threads } from '../threads/threads.js';

type Flags = InputFlags & ChoiceFlags & { jobs?: number; withText?: boolean };

const LARGE_BYTES = 1e6;
/** The lines held at once, which bounds memory and how far the other threads run ahead of a slow line. */
const LINES_PER_THREAD = 16;

export async function batch(path: string, flags: Flags): Promise<void> {
  const { language, withText, encoding, jobs } = flags;
  const settings = {
    ...(await choiceOf(flags)),
    language,
    withText,
    background: await readBackground(flags),
  };
  const large = path !== STDIN && (await about(path, () => statSync(path))).size > LARGE_BYTES;
  const threads = new Threads(tasks.batch, settings, { jobs, large });
  const concurrency = threads.count * LINES_PER_THREAD;

  let lines = 0;
  let failures = 0;
  for await (const answer of pMapIterable(readLines(path, encoding), threads.run, { concurrency })) {
    if (!answer) continue;
    await print(answer.json);
    if (answer.failed) failures++;
    showProgress('Summarized', ++lines);
  }
  await threads.close();
  if (failures > 0)
    throw new Error(`${failures} of ${lines} lines failed; each has an "error" in the output`);
}
