import { useLayoutEffect, useState } from 'preact/hooks';

export interface Work<Value> {
  /** While `pending`, the previous answer. */
  value?: Value;
  error?: string;
  pending: boolean;
}

/** The worker cannot take a message back, so jobs wait here, where those gone stale can be dropped. */
let queue = Promise.resolve();

/** The answer to `work(...args)`, asked again whenever an argument changes. */
export function useWork<Args extends unknown[], Value>(
  work: (...args: Args) => Promise<Value> | Value,
  ...args: Args
): Work<Value> {
  const [answer, setAnswer] = useState<{ args?: Args; value?: Value; error?: string }>({});
  useLayoutEffect(() => {
    let stale = false;
    const run = async () => ({ value: await work(...args) });
    queue = queue.then(async () => {
      if (stale) return;
      const outcome = await run().catch((error: Error) => ({ error: error.message }));
      if (!stale) setAnswer({ args, ...outcome });
    });
    return () => {
      stale = true;
    };
  }, args);
  const pending = !answer.args?.every((arg, index) => arg === args[index]);
  return { value: answer.value, error: answer.error, pending };
}
