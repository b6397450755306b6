import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import type { Task } from './tasks.js';

/** Threads take about this long to start and warm up, so less work than this is done without them. */
const ALONE_MS = 150;
/** A thread has its next item at hand, and never waits for this one to send it. */
const ITEMS_PER_THREAD = 2;

interface Options {
  jobs?: number;
  /** Whether the work is known to be worth threads from its first item. */
  large: boolean;
}

/** Runs a task on item after item: in this thread while the work is small, and then on a pool. */
export class Threads<Settings, Item, Result> {
  readonly count: number;
  private here?: Promise<(item: Item) => Promise<Result>>;
  private pool?: Promise<Tinypool>;
  private spent: number;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly task: Task<Settings, Item, Result>,
    private readonly settings: Settings,
    { jobs = availableParallelism(), large }: Options,
  ) {
    // Beyond this, threads cost memory and gain nothing.
    this.count = Math.min(jobs, 2 * availableParallelism());
    this.spent = large ? Infinity : 0;
  }

  readonly run = async (item: Item): Promise<Result> => {
    // Items take turns, so that each knows what those before it cost.
    const attempt = this.turn.then(() => this.runHereIfSmall(item));
    this.turn = attempt;
    const done = await attempt;
    if (done) return done.result;
    this.pool ??= this.startPool();
    return (await this.pool).run(item);
  };

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async runHereIfSmall(item: Item) {
    if (this.count > 1 && this.spent > ALONE_MS) return undefined;
    this.here ??= this.task(this.settings);
    const run = await this.here;
    // Lets finished results be written before the thread is held again.
    await setImmediate();
    const start = performance.now();
    const result = await run(item);
    this.spent += performance.now() - start;
    return { result };
  }

  private async startPool(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    return new Tinypool({
      filename: join(__dirname, 'worker.cjs'),
      workerData: { name: this.task.name, settings: this.settings },
      minThreads: this.count,
      maxThreads: this.count,
      concurrentTasksPerWorker: ITEMS_PER_THREAD,
    });
  }
}
