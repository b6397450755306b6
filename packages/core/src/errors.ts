/** The documents cannot be summarized as they are. */
export class InputError extends Error {
  override name = 'InputError';
}

/** An option has a value, or a companion, that cannot work whatever the documents are. */
export class OptionError extends Error {
  override name = 'OptionError';
}

/** A value as an error message shows it: short, and on one line. */
export function shown(value: unknown): string {
  const text =
    typeof value === 'number'
      ? String(value)
      : (JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}n` : part)) ?? String(value));
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}
