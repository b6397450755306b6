import type { Settings } from './summarize-line.js';

/** Set up once in a thread, and then takes item after item. */
export type Task<Given, Item, Result> = (settings: Given) => Promise<(item: Item) => Promise<Result>>;

/** The work that threads can do. A thread finds its task here by the function's name. */
export const tasks = {
  batch: async (settings: Settings) => (await import('./summarize-line.js')).lineSummarizer(settings),
  evaluate: async () => (await import('@infodist/evaluation')).runTask,
};
