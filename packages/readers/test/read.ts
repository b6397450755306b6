import { readFileSync } from 'node:fs';
import { type ReadOptions, readDocuments } from '@infodist/readers';

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const read = (name: string, content: string | Uint8Array, options: Partial<ReadOptions> = {}) =>
  readDocuments(Buffer.from(content), { name, ...options });

export const readOne = async (...args: Parameters<typeof read>) => (await read(...args))[0]!;

export const texts = async (...args: Parameters<typeof read>) =>
  (await read(...args)).map(({ text }) => text);

export async function warnings(name: string, content: string | Uint8Array): Promise<string[]> {
  const messages: string[] = [];
  await read(name, content, { onWarning: (message) => messages.push(message) });
  return messages;
}
