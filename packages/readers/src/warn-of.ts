import { oneLine } from './one-line.js';
import type { ReadOptions } from './types.js';

/** One warning for all the places in a file that have the same problem. */
export function warnOf(problem: string, places: (string | undefined)[], options: ReadOptions): void {
  if (places.length === 0) return;
  const more = places.length > 3 ? ` and ${places.length - 3} more` : '';
  options.onWarning?.(oneLine(`${options.name}: ${problem}: ${places.slice(0, 3).join(', ')}${more}`));
}
