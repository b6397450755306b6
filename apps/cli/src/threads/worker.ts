import { workerData } from 'node:worker_threads';
import { setUp } from './tasks.js';

// tinypool puts data of its own first.
const [, { name, settings }] = workerData;

export default await setUp(name, settings);
