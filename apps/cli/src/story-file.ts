import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { about, codeOf } from './errors.js';

/** A killed run's lock lapses after `stale` milliseconds; a live run's is waited for, up to ten minutes. */
const locking = { realpath: false, stale: 4000 };
const WAIT_MS = 50;
const MOST_WAITS = 12_000;

/** A story on disk, which other runs may be changing. */
export class StoryFile {
  private readonly real: string;

  constructor(readonly path: string) {
    this.real = existsSync(path)
      ? realpathSync.native(path)
      : join(realpathSync.native(dirname(path)), basename(path));
  }

  /** Whether a real path is the story, its lock, or a temporary file of any run. */
  readonly owns = (path: string): boolean =>
    path.startsWith(this.real) && /^(?:\.lock|\.\d+)?$/.test(path.slice(this.real.length));

  /** Undefined for a story that has not begun. */
  read(): Promise<string | undefined> {
    return about(this.path, () => (existsSync(this.real) ? readFileSync(this.real, 'utf8') : undefined));
  }

  private async lock(): Promise<() => Promise<void>> {
    for (let waits = 0; ; waits++) {
      try {
        return await lockfile.lock(this.real, locking);
      } catch (error) {
        // The library's own retries would also wait out a folder that cannot be written to.
        if (codeOf(error) !== 'ELOCKED' || waits === MOST_WAITS) throw error;
        await setTimeout(WAIT_MS);
      }
    }
  }

  /**
   * If the file still holds `before`: runs `show`, writes `after`, and returns true. Summarizing happens
   * outside the lock, since it holds the thread, and a lock that is not refreshed looks abandoned.
   */
  async replace(before: string | undefined, after: string, show: () => Promise<void>): Promise<boolean> {
    const release = await about(this.path, () => this.lock());
    try {
      if ((await this.read()) !== before) return false;
      await show();
      // A run that was suspended while it showed its summary may have lost the lock.
      if ((await this.read()) !== before)
        throw new Error(`${this.path}: changed during this run, which was not remembered`);
      await about(this.path, () => writeFileAtomic(this.real, after));
      return true;
    } finally {
      await release();
    }
  }
}
