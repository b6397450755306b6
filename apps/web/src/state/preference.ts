import { type Signal, signal } from '@preact/signals';

/** A small choice that outlasts a reload where the browser allows storage, and the visit where it does not. */
export function preference<Value extends string>(name: string, initial: Value): Signal<Value> {
  const key = `infodist ${name}`;
  const chosen = signal(initial);
  const ifAllowed = (use: () => void) => {
    try {
      use();
    } catch {}
  };
  ifAllowed(() => {
    chosen.value = (localStorage.getItem(key) as Value | null) ?? initial;
  });
  chosen.subscribe((value) => ifAllowed(() => localStorage.setItem(key, value)));
  return chosen;
}
