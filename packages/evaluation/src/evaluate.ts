import { methods as allMethods, type Method, OptionError } from '@infodist/core';
import type { Corpus } from './corpus/types.js';
import { type Evaluation, evaluationOf } from './evaluation.js';
import { type RunOptions, runAll } from './run-all.js';
import type { System } from './run-task.js';

export interface EvaluateOptions extends RunOptions {
  /** The others are tested against the first. Default: every method, `salience` first. */
  methods?: readonly (Method | System)[];
  /** Overrides each cluster's length, for the summaries and for ROUGE. */
  words?: number;
  /** Overrides each cluster's language. */
  language?: string;
}

function systemsOf(methods: readonly (Method | System)[]): System[] {
  if (methods.length === 0) throw new OptionError('methods must name at least one method; got none');
  const systems = methods.map((method) => (typeof method === 'string' ? { name: method, method } : method));
  for (const [index, { name, method }] of systems.entries()) {
    if (method !== 'people' && !allMethods.includes(method)) {
      throw new OptionError(`method must be one of ${allMethods.join(', ')}; got ${JSON.stringify(method)}`);
    }
    if (systems.findIndex((other) => other.name === name) < index) {
      throw new OptionError(`each method needs a name of its own; got ${JSON.stringify(name)} twice`);
    }
  }
  return systems;
}

/** Scores methods side by side. The result does not depend on where, or in what order, the tasks run. */
export async function evaluate(corpus: Corpus, options: EvaluateOptions = {}): Promise<Evaluation> {
  const { methods = allMethods, words, language } = options;
  const systems = systemsOf(methods);
  if (words !== undefined && !(Number.isInteger(words) && words > 0)) {
    throw new OptionError(`words must be a positive integer; got ${words}`);
  }
  const clusters = corpus.clusters.map((cluster) => ({
    ...cluster,
    ...(words && { words }),
    ...(language && { language }),
  }));
  return evaluationOf(corpus, systems, await runAll(clusters, systems, clusters, options));
}
