import { codeOf, messageOf } from './errors.js';
import { warn } from './output/print.js';

const usageErrors = ['UsageError', 'OptionError'];

/** The one handler: a line on standard error, then status 2 for bad usage or 1 for anything else. */
export function reportError(error: unknown): never {
  // Whoever was reading, such as `head`, has had enough.
  if (codeOf(error) === 'EPIPE') process.exit();
  warn(messageOf(error));
  process.exit(error instanceof Error && usageErrors.includes(error.name) ? 2 : 1);
}
