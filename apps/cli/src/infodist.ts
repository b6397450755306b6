#!/usr/bin/env node
import { program } from './program.js';

async function fail(error: unknown): Promise<void> {
  (await import('./report-error.js')).reportError(error);
}

process.on('uncaughtException', fail);
program.parseAsync().catch(fail);
