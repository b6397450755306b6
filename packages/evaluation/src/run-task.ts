import { type Analysis, analyze, type Background, type Choice, queryMethods, select } from '@infodist/core';
import { countWords } from '@infodist/elements';
import { rouge } from '@infodist/rouge';
import type { Cluster } from './corpus/types.js';
import { byMetric, type Metric, mean, rougeOptions } from './scoring.js';

/** A method with its options, under the name that it has in tables and charts. */
export interface System extends Omit<Choice, 'method' | 'budget' | 'query'> {
  name: string;
  /** `people` scores each reference against the others. */
  method: NonNullable<Choice['method']> | 'people';
  /** A length of its own. The references keep theirs. */
  words?: number;
  /** For `coding`: take K(T) from the cluster's pyramid. */
  pyramid?: boolean;
}

/** All that it takes to evaluate one cluster. It can be posted to a thread. */
export interface Task {
  cluster: Cluster;
  systems: System[];
  /** For `phrases`. */
  background?: Background;
}

/** Recall is from 0 to 1. `words` is the summary's length, and `wordLimit` is where ROUGE cuts texts. */
export interface Scored {
  recall: Record<Metric, number>;
  words: number;
  wordLimit: number;
}

export interface TaskResult {
  id: string;
  language?: string;
  /** In the order of the task's systems. */
  outcomes: ({ system: string } & (Scored | { error: string }))[];
}

interface Trial {
  summary: string;
  references: string[];
}

function peopleTrials({ references }: Cluster): Trial[] {
  if (references.length < 2) throw new Error('scoring people takes two references or more; got one');
  return references.map((summary, index) => ({ summary, references: references.toSpliced(index, 1) }));
}

async function trialsOf(system: System, task: Task, analysis: Analysis): Promise<Trial[]> {
  const { cluster, background } = task;
  const { name: _, method, words = cluster.words, pyramid, ...options } = system;
  if (method === 'people') return peopleTrials(cluster);
  if (pyramid && !cluster.contributors) throw new Error('the cluster has no pyramid');
  const { text } = await select(method === 'phrases' ? { ...analysis, background } : analysis, {
    ...options,
    method,
    budget: { words },
    ...(queryMethods.includes(method) && { query: cluster.query }),
    ...(pyramid && { contributors: cluster.contributors }),
  });
  return [{ summary: text, references: cluster.references }];
}

function score(trials: Trial[], language: string, wordLimit: number): Scored {
  const options = rougeOptions(language, wordLimit);
  const scores = trials.map(({ summary, references }) => rouge(summary, references, options));
  return {
    recall: byMetric((metric) => mean(scores.map((each) => each[metric]!.recall))),
    words: mean(trials.map(({ summary }) => countWords(summary))),
    wordLimit,
  };
}

const failure = (system: System, error: unknown) => ({
  system: system.name,
  error: (error as Error).message,
});

/** Summarizes one cluster with each system, and scores it. A failure is a result, and is not thrown. */
export async function runTask(task: Task): Promise<TaskResult> {
  const { cluster, systems } = task;
  const { id, references } = cluster;
  try {
    if (references.length === 0 || references.some((text) => !text.trim())) {
      throw new Error('the cluster needs references to score against, and none may be empty');
    }
    const analysis = await analyze(cluster);
    const language = analysis.lexicon.language.tag;
    const outcomes: TaskResult['outcomes'] = [];
    for (const system of systems) {
      try {
        const wordLimit = Math.max(cluster.words, system.words ?? 0);
        const trials = await trialsOf(system, task, analysis);
        outcomes.push({ system: system.name, ...score(trials, language, wordLimit) });
      } catch (error) {
        outcomes.push(failure(system, error));
      }
    }
    return { id, language, outcomes };
  } catch (error) {
    return { id, outcomes: systems.map((system) => failure(system, error)) };
  }
}
