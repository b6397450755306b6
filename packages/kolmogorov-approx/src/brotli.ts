import type { BrotliWasmType } from 'brotli-wasm';
import type { Compressor } from './compression-estimator.js';

/** Lower qualities miss repeats, and higher ones take ten times as long. */
const QUALITY = 5;
/** brotli-wasm always uses a 22-bit window, of which the format reserves 16 bytes. */
const WINDOW = 2 ** 22 - 16;

/** The package's ESM entry fetches its WASM, which fails in Node, so there it is required instead. */
async function loadWasm(): Promise<BrotliWasmType> {
  const node = globalThis.process?.getBuiltinModule?.('node:module');
  return node ? node.createRequire(import.meta.url)('brotli-wasm') : (await import('brotli-wasm')).default;
}

/** Brotli as WASM, so that sizes are the same on every platform. */
export async function loadBrotli(): Promise<Compressor> {
  const { compress } = await loadWasm();
  return { window: WINDOW, size: (data) => compress(data, { quality: QUALITY }).length };
}
