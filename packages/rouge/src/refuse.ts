const MAX_SHOWN = 60;

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, MAX_SHOWN));
  if (Array.isArray(value)) return value.length === 0 ? 'an empty array' : `an array of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Throws the error for bad input, which says what would work and what came in. */
export function refuse(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}; got ${show(value)}`);
}
