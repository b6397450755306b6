export const modulus = 2147483647;

/** Park and Miller's generator, of whole numbers from 1 to below `modulus`. */
export function parkMiller(seed: number): () => number {
  let state = (seed % (modulus - 1)) + 1;
  return () => {
    state = (state * 48271) % modulus;
    return state;
  };
}
