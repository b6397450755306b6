import type { Estimator } from './estimator.js';

export interface Compressor {
  /** How far back, in bytes, it can see a repeat. */
  window: number;
  /** The length in bytes of the compressed data. */
  size(data: Uint8Array): number;
}

/** Objects are texts, and K is the compressed size of their UTF-8, one after another on separate lines. */
export function compressionEstimator(compressor: Compressor): Estimator<string> {
  const encoder = new TextEncoder();
  const bits = (texts: readonly string[]) => {
    const data = encoder.encode(texts.filter(Boolean).join('\n'));
    if (data.length > compressor.window) {
      throw new RangeError(
        `the texts take ${data.length} bytes together, and the compressor sees only ${compressor.window} at once; compare shorter texts, or estimate by coding`,
      );
    }
    return data.length === 0 ? 0 : 8 * compressor.size(data);
  };
  const after = (known: readonly string[]): Estimator<string> => {
    const free = bits(known);
    return {
      // A real compressor sometimes does better on more text.
      complexity: (texts) => Math.max(0, bits([...known, ...texts]) - free),
      given: (condition) => after([...known, ...condition]),
    };
  };
  return after([]);
}
