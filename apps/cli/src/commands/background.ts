import { buildBackground, serializeBackground } from '@infodist/core';
import { readInput } from '../input/read-input.js';
import type { InputFlags } from '../options/input-options.js';
import { print } from '../output/print.js';

export async function background(paths: string[], flags: InputFlags): Promise<void> {
  await print(serializeBackground(await buildBackground(await readInput(paths, flags))));
}
