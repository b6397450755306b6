/** The command line cannot work, whatever the files hold. Any other error counts as bad input. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** An error about a file, without the codes and call names of a system error. */
export function fileError(path: string, cause: unknown): Error {
  const problem = messageOf(cause).replace(/^E[A-Z]+: ([^,]+),.*/s, '$1');
  return new Error(`${path}: ${problem}`, { cause });
}

/** Runs `work`, and names the file in any error. */
export async function about<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw fileError(path, error);
  }
}
