import * as core from '@infodist/core';
import { about, UsageError } from '../errors.js';
import { listFiles } from '../input/list-files.js';
import { STDIN } from '../input/read-file.js';
import { fileReader, nothingRead, readBackground } from '../input/read-input.js';
import { optimizeLater } from '../optimize-later.js';
import { choiceOf } from '../options/choice-of.js';
import type { ChoiceFlags } from '../options/choice-options.js';
import type { InputFlags } from '../options/input-options.js';
import type { OutputFlags } from '../options/output-options.js';
import { checkOutput, formatSummary, formatTimeline } from '../output/format-summary.js';
import { print } from '../output/print.js';
import { StoryFile } from '../story-file.js';

interface Flags extends InputFlags, ChoiceFlags, OutputFlags, Pick<core.Reading, 'remember'> {
  dryRun?: boolean;
  forgetBefore?: string;
  exitCode?: boolean;
}

/** What to print for a story, and the story to keep afterwards. */
type Step = (story: core.Story) => Promise<{ output: string; next: core.Story; nothingNew?: boolean }>;

const trimmed = (story: core.Story, { forgetBefore }: Flags) =>
  forgetBefore === undefined ? story : core.forgetBefore(story, forgetBefore);

const recount =
  (flags: Flags): Step =>
  async (story) => {
    const next = trimmed(story, flags);
    return { output: await formatTimeline(core.timeline(next), next.documents, flags), next };
  };

async function catchUp(file: StoryFile, paths: string[], flags: Flags): Promise<Step> {
  const choice = await choiceOf(flags);
  const files = listFiles(paths, file.owns);
  const request = {
    ...choice,
    language: flags.language,
    remember: flags.remember,
    background: await readBackground(flags),
    documents: await fileReader(flags, paths)(files),
  };
  // An empty folder holds nothing new, but unreadable files may.
  if (files.length > 0 && request.documents.length === 0) throw nothingRead(paths);
  optimizeLater();
  return async (before) => {
    const { summary, story } = await core.follow(before, { ...request, time: new Date().toISOString() });
    const output = await formatSummary(summary, story.documents, flags);
    return { output, next: trimmed(story, flags), nothingNew: summary.status === 'nothing-new' };
  };
}

export async function follow(path: string, paths: string[], flags: Flags): Promise<void> {
  checkOutput(flags);
  if (path === STDIN)
    throw new UsageError('the story must be a file; for standard input, put - after its name');
  if (flags.exitCode && paths.length === 0)
    throw new UsageError('--exit-code needs files or folders after the story');
  const file = await about(path, () => new StoryFile(path));
  const step = paths.length > 0 ? await catchUp(file, paths, flags) : recount(flags);

  // If another run changes the story meanwhile, this one starts again from what that left.
  for (let done = false; !done; ) {
    const text = await file.read();
    if (text === undefined && paths.length === 0) {
      throw new Error(`${path}: no such story; name files or folders after it to begin one`);
    }
    const story = text === undefined ? core.emptyStory() : await about(path, () => core.parseStory(text));
    const { output, next, nothingNew } = await step(story);
    process.exitCode = nothingNew && flags.exitCode ? 3 : 0;
    if (flags.dryRun || next === story) return print(output);
    done = await file.replace(text, core.serializeStory(next), () => print(output));
  }
}
