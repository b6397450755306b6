import { analyze, type Document } from '@infodist/core';
import { type CoverageProblem, maximizeCoverage } from '@infodist/selection';
import { loadSolver, toLinearProgram } from '../../packages/selection/test/highs.js';
import type { Suite } from './suite.js';
import { timeEach } from './time-each.js';

/** ICSISumm's problem: words and word pairs, each worth the other documents and the first sentences that hold it. */
async function problemOf(documents: Document[], budget: number): Promise<CoverageProblem> {
  const { sentences } = await analyze({ documents });
  const concepts = new Map<string, { number: number; holders: Set<unknown> }>();
  const items = sentences.map((sentence) => {
    const { words, source, position, length } = sentence;
    const keys = words.flatMap(({ stem, stop }, at) => {
      const next = words[at + 1];
      return [...(stop ? [] : [stem]), ...(next && !(stop && next.stop) ? [`${stem} ${next.stem}`] : [])];
    });
    const elements = [...new Set(keys)].map((key) => {
      if (!concepts.has(key)) concepts.set(key, { number: concepts.size, holders: new Set() });
      const { number, holders } = concepts.get(key)!;
      holders.add(source).add(position === 0 ? sentence : source);
      return number;
    });
    return { cost: length, elements };
  });
  return { budget, items, weights: [...concepts.values()].map(({ holders }) => holders.size - 1) };
}

/** The search alone. The time of HiGHS leaves out the writing of its programme. */
export const selection: Suite = async function* ({ clusters }) {
  const solve = await loadSolver();
  const everyDocument = clusters.flatMap(({ documents }) => documents);
  const runsOf25 = Array.from({ length: Math.min(10, everyDocument.length / 25) }, (_, index) =>
    everyDocument.slice(25 * index, 25 * index + 25),
  );
  const sizes = [
    { work: '100 words', budget: 100, inputs: clusters.slice(0, 30).map(({ documents }) => documents) },
    { work: '250 words over 25 documents', budget: 250, inputs: runsOf25 },
  ];
  for (const { work, budget, inputs } of sizes.filter(({ inputs }) => inputs.length > 0)) {
    const problems = await Promise.all(inputs.map((documents) => problemOf(documents, budget)));
    const { ms, results } = await timeEach(problems, (problem) => maximizeCoverage(problem));
    const exact = await timeEach(problems.map(toLinearProgram), solve);
    const loss = results.reduce((sum, { value }, at) => sum + 1 - value / exact.results[at]!, 0);
    const proven = results.filter(({ optimal }) => optimal).length;
    const note = `${proven} of ${results.length} proven; ${((100 * loss) / results.length).toFixed(2)}% below the optimum`;
    yield { work, ms, peer: { name: 'highs', ms: exact.ms }, note };
  }
};
