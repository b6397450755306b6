/** The budget plus room for rounding error, so that 0.1 and 0.2 fit in 0.3 in whatever order they are added. */
export function capacity(budget: number): number {
  return Math.min(budget * (1 + 1e-12), Number.MAX_VALUE);
}
