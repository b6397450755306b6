import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as evaluation from '@infodist/evaluation';
import { about } from '../errors.js';
import type { OutputFlags } from '../options/output-options.js';
import { print, toJson } from '../output/print.js';
import { showProgress } from '../output/progress.js';
import { tasks } from '../threads/tasks.js';
import { Threads } from '../threads/threads.js';

interface Flags extends Pick<OutputFlags, 'format'>, Pick<evaluation.EvaluateOptions, 'words' | 'language'> {
  method?: evaluation.System['method'][];
  experiments?: boolean;
  out?: string;
  jobs?: number;
}

const LARGE_CLUSTERS = 8;

async function compareMethods(corpus: evaluation.Corpus, flags: Flags, options: evaluation.RunOptions) {
  const methods = flags.method?.map((method) => ({ name: method, method }));
  const result = await evaluation.evaluate(corpus, {
    ...options,
    methods,
    words: flags.words,
    language: flags.language,
  });
  const charts = () => evaluation.evaluationCharts(result);
  return { name: 'evaluation', result, text: evaluation.formatEvaluation(result), charts };
}

async function rerunPapers(corpus: evaluation.Corpus, options: evaluation.RunOptions) {
  const result = await evaluation.runExperiments(corpus, options);
  const charts = () => evaluation.experimentCharts(result);
  return { name: 'experiments', result, text: evaluation.formatExperiments(result), charts };
}

export async function evaluate(path: string, flags: Flags): Promise<void> {
  const { out, jobs } = flags;
  const corpus = await evaluation.readCorpus(path);
  // Better to hear now than after minutes of work.
  if (out) await about(out, () => mkdirSync(out, { recursive: true }));

  const threads = new Threads(tasks.evaluate, undefined, {
    jobs,
    large: corpus.clusters.length >= LARGE_CLUSTERS,
  });
  const options = {
    run: threads.run,
    onProgress: (done: number, total: number) => showProgress('Evaluating', done, total),
  };
  const { name, result, text, charts } = await (flags.experiments
    ? rerunPapers(corpus, options)
    : compareMethods(corpus, flags, options));
  await threads.close();

  if (out) {
    for (const [file, contents] of Object.entries({ [`${name}.json`]: toJson(result), ...charts() })) {
      await about(join(out, file), () => writeFileSync(join(out, file), contents));
    }
  }
  await print(flags.format === 'json' ? toJson(result) : text);
  if (result.failures.length > 0)
    throw new Error(`${result.failures.length} of the summaries failed; the output lists them`);
}
