import type { Story } from '@infodist/core';
import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import type { Engine } from '../worker/index.js';

const worker = new Worker(new URL('../worker/index.ts', import.meta.url), { type: 'module' });

export const engine = wrap<Engine>(worker);

export const engineFailed = signal(false);
worker.addEventListener('error', () => {
  engineFailed.value = true;
});

let opened: Story | undefined;

/** The engine, ready for questions about a story. A story is sent once, so that its analysis is reused. */
export function about(story: Story): typeof engine {
  if (story !== opened) void engine.open(story);
  opened = story;
  return engine;
}
