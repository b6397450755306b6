import { workerData } from 'node:worker_threads';
import { tasks } from './tasks.js';

// tinypool puts data of its own first.
const [, { name, settings }] = workerData;

const ready = tasks[name as keyof typeof tasks](settings);

export default async (item: never) => (await ready)(item);
