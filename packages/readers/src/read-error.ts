import { oneLine } from './one-line.js';

/** A file that cannot be read. The message is one line: the file, the cause, and any option that mends it. */
export class ReadError extends Error {
  override name = 'ReadError';

  constructor(file: string, problem: string, options?: ErrorOptions) {
    super(oneLine(`${file}: ${problem}`), options);
  }
}

/** A value from a file, short enough to show in a message. */
export const quote = (value: string) => `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
