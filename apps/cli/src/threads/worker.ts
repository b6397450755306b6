import { workerData } from 'node:worker_threads';
import { setUp } from './tasks.js';

// tinypool puts data of its own first.
const [, { name, settings }] = workerData;

const ready = setUp(name, settings);

export default async (item: never) => (await ready)(item);
