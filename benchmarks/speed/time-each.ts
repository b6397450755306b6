/**
 * The mean time of some work on an input, and its results. The first fifth of the inputs only warms up the
 * compiler. Each of the others is run once, so that no cache has seen it.
 */
export async function timeEach<Input, Result>(inputs: Input[], work: (input: Input) => Result) {
  const warmUp = Math.floor(inputs.length / 5);
  for (let pass = 0; pass < 3; pass++) for (const input of inputs.slice(0, warmUp)) await work(input);

  const results: Awaited<Result>[] = [];
  const start = performance.now();
  for (const input of inputs.slice(warmUp)) results.push(await work(input));
  return { ms: (performance.now() - start) / results.length, results };
}
