import type { ComponentChildren } from 'preact';
import type { Work } from '../state/use-work.js';
import { sentence } from '../state/wording.js';

interface Props<Value> {
  of: Work<Value>;
  children(value: Value): ComponentChildren;
}

/** The worker's answer or its error. An old answer stays, fading, until the next one comes. */
export const Outcome = <Value,>({ of: { value, error, pending }, children }: Props<Value>) => (
  <div class="outcome" aria-busy={pending}>
    {error && (
      <p class="warning" role="alert">
        {sentence(error)}
      </p>
    )}
    {value !== undefined ? children(value) : !error && <p class="aside">Working…</p>}
  </div>
);
