/** Adds a value to a hash. Thirty bits stay small integers in every engine. */
export const mix = (hash: number, value: number): number =>
  (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + value + 1) & 0x3fffffff;

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return mix(hash, 0);
}
