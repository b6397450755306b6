import type { BrotliWasmType } from 'brotli-wasm';
import type { Compressor } from './compression-estimator.js';

/** brotli-wasm always uses a 22-bit window, of which the format reserves 16 bytes. */
const WINDOW = 2 ** 22 - 16;

/** The package's ESM entry fetches its WASM, which fails in Node, so there it is required instead. */
async function loadWasm(): Promise<BrotliWasmType> {
  const node = globalThis.process?.getBuiltinModule?.('node:module');
  return node ? node.createRequire(import.meta.url)('brotli-wasm') : (await import('brotli-wasm')).default;
}

/**
 * Brotli as WASM, so that sizes are the same on every platform. `quality` is from 2 to 11: raising it
 * finds more distant repeats, and 9 takes ten times as long as 5. Below 2, a repeated sentence is missed.
 */
export async function loadBrotli(quality = 5): Promise<Compressor> {
  if (!Number.isInteger(quality) || quality < 2 || quality > 11) {
    throw new RangeError(`quality must be an integer from 2 to 11; got ${quality}`);
  }
  const { compress } = await loadWasm();
  return { window: WINDOW, size: (data) => compress(data, { quality }).length };
}
