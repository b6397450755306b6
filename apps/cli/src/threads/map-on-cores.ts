import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Tinypool } from 'tinypool';
import { type ItemOf, type ResultOf, type SettingsOf, setUp, type TaskName } from './tasks.js';

/** Threads take about this long to start and warm up, so less work than this is done without them. */
const ALONE_MS = 150;
/** A thread has its next item at hand, and never waits for this one to send it. */
const ITEMS_PER_THREAD = 2;
/** How far the other threads may run ahead of a slow item. It bounds memory. */
const AHEAD_PER_THREAD = 16;

/** Runs a task on each item, and yields the results in order, each as soon as it can. */
export async function* mapOnCores<Name extends TaskName>(
  name: Name,
  settings: SettingsOf<Name>,
  items: Iterable<ItemOf<Name>> | AsyncIterable<ItemOf<Name>>,
  jobs = availableParallelism(),
): AsyncGenerator<ResultOf<Name>> {
  const runHere = await setUp(name, settings);
  let pool: Promise<Tinypool> | undefined;
  let spent = 0;
  let turn: Promise<unknown> = Promise.resolve();

  async function startPool(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    return new Tinypool({
      filename: new URL('worker.js', import.meta.url).href,
      workerData: { name, settings },
      minThreads: jobs,
      maxThreads: jobs,
      concurrentTasksPerWorker: ITEMS_PER_THREAD,
    });
  }

  /** In this thread items take turns, so that each knows what those before it cost. */
  async function runInTurn(item: ItemOf<Name>) {
    if (jobs > 1 && spent > ALONE_MS) return undefined;
    const start = performance.now();
    const result = await runHere(item);
    spent += performance.now() - start;
    return { result };
  }

  async function run(item: ItemOf<Name>): Promise<ResultOf<Name>> {
    const mine = turn.then(() => runInTurn(item));
    turn = mine;
    const done = await mine;
    if (done) return done.result;
    pool ??= startPool();
    return (await pool).run(item);
  }

  try {
    const concurrency = jobs === 1 ? 1 : 2 * jobs * ITEMS_PER_THREAD;
    yield* pMapIterable(items, run, { concurrency, backpressure: jobs === 1 ? 1 : jobs * AHEAD_PER_THREAD });
  } finally {
    await (await pool)?.destroy();
  }
}
