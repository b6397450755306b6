import { Option } from 'commander';
import { UsageError } from '../errors.js';

/** What an option takes. `read` gives undefined, or throws, for anything else. */
export interface Kind<Value = unknown> {
  expected: string;
  read(text: string): Value | undefined;
}

const numeric = (expected: string, holds: (value: number) => boolean): Kind<number> => ({
  expected,
  read: (text) => (/^[\d.]+(?:e-?\d+)?$/.test(text) && holds(Number(text)) ? Number(text) : undefined),
});

export const count = numeric('a positive integer', (value) => Number.isSafeInteger(value) && value > 0);
export const amount = numeric('a number from 0 up', Number.isFinite);
export const share = numeric('a number from 0 to 1', (value) => value <= 1);
export const ratio = numeric('above 0 and at most 1', (value) => value > 0 && value <= 1);
export const upTo = (most: number) =>
  numeric(`an integer from 0 to ${most}`, (value) => Number.isInteger(value) && value <= most);

export const oneOf = <Name extends string>(names: readonly Name[]): Kind<Name> => ({
  expected: `one of ${names.join(', ')}`,
  read: (text) => names.find((name) => name === text.toLowerCase()),
});

export const listOf = <Value>({ expected, read }: Kind<Value>): Kind<Value[]> => ({
  expected: `a list with commas, each ${expected}`,
  read(text) {
    const values = text.split(',').map((item) => read(item.trim()));
    return values.every((value) => value !== undefined) ? values : undefined;
  },
});

/** An option whose value is checked as it is parsed, so that bad usage is refused before any file is read. */
export function option(flags: string, description: string, kind?: Kind): Option {
  const made = new Option(flags, description);
  if (!kind) return made;
  return made.argParser((text) => {
    let cause: unknown;
    try {
      const value = kind.read(text);
      if (value !== undefined) return value;
    } catch (error) {
      cause = error;
    }
    throw new UsageError(`${made.long} must be ${kind.expected}; got ${text || '""'}`, { cause });
  });
}

export const group = (heading: string, options: Option[]) => options.map((each) => each.helpGroup(heading));
