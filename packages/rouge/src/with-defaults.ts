import { refuse } from './refuse.js';

/** Fills in what is missing or undefined. An unknown name is refused, lest a typo change a score unseen. */
export function withDefaults<Full extends object>(options: Partial<Full>, defaults: Full): Full {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    refuse('options', 'an object', options);
  }
  const full = { ...defaults };
  for (const name in options) {
    if (!Object.hasOwn(defaults, name))
      refuse('an option', `one of ${Object.keys(defaults).join(', ')}`, name);
    const value = options[name];
    if (value !== undefined) full[name] = value;
  }
  return full;
}
