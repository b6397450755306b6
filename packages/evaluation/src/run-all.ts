import { availableParallelism } from 'node:os';
import type { Cluster } from './corpus/types.js';
import { otherTopics } from './other-topics.js';
import { runTask, type System, type Task, type TaskResult } from './run-task.js';

export interface RunOptions {
  /** Runs `runTask` elsewhere, such as on a thread pool. Several calls are under way at once. */
  run?: (task: Task) => Promise<TaskResult>;
  /** Called before the first task, and after each. */
  onProgress?: (done: number, total: number) => void;
}

/** The results of `clusters`, in their order. `corpus` is where `phrases` finds the other topics. */
export async function runAll(
  clusters: readonly Cluster[],
  systems: System[],
  corpus: readonly Cluster[],
  { run, onProgress }: RunOptions,
): Promise<TaskResult[]> {
  onProgress?.(0, clusters.length);
  const backgroundOf = systems.some(({ method }) => method === 'phrases')
    ? await otherTopics(corpus)
    : undefined;
  const results: TaskResult[] = [];
  const queue = clusters.entries();
  let done = 0;
  // A task's background is large, so only enough tasks are made to keep a pool busy.
  const lanes = Array.from({ length: run ? 2 * availableParallelism() : 1 }, async () => {
    for (const [index, cluster] of queue) {
      results[index] = await (run ?? runTask)({ cluster, systems, background: backgroundOf?.(cluster) });
      done++;
      onProgress?.(done, clusters.length);
    }
  });
  await Promise.all(lanes);
  return results;
}
