import { printable } from '@infodist/core';
import { clearProgress } from './progress.js';

/** Settles once the text has left this process, so it also gives back pressure. */
export function print(text: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  return new Promise((resolve, reject) =>
    process.stdout.write(text, (error) => (error ? reject(error) : resolve())),
  );
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`infodist: ${printable(message)}\n`);
}

/** JSON lets these stand unescaped, but a terminal would act on them. */
const active = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const toJson = (value: unknown, indent = 2): string =>
  `${JSON.stringify(value, null, indent).replace(active, escaped)}\n`;
