/** The command line cannot work, whatever the files hold. Any other error counts as bad input. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function problemOf(path: string, cause: unknown): string {
  const code = codeOf(cause);
  if (code === 'EISDIR') return 'is a folder; name a file';
  if (code === 'ENOENT' && /^https?:\/\//i.test(path))
    return 'URLs are not fetched; save the page, or pipe it in';
  if (code === 'ENOENT' && path.includes('\ufffd')) return 'its name is not UTF-8; rename it';
  return messageOf(cause).replace(/^E[A-Z]+: ([^,]+),.*/s, '$1');
}

/** An error about a file, without the codes and call names of a system error. */
export const fileError = (path: string, cause: unknown): Error =>
  new Error(`${path || '""'}: ${problemOf(path, cause)}`, { cause });

/** Runs `work`, and names the file in any error. */
export async function about<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw fileError(path, error);
  }
}
