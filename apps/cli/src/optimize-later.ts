import { setFlagsFromString } from 'node:v8';

/**
 * For a command that makes one summary. Node 20 spends longer optimizing the code of a small one than running
 * it, so this keeps the optimizer for loops that run long. Later versions have no such flag.
 */
export function optimizeLater(): void {
  if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=1000000');
}
