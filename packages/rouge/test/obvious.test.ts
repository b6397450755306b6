import { rouge } from '@infodist/rouge';
import fc from 'fast-check';
import { expect, test } from 'vitest';

type Text = string[][];

function clipped(items: string[], partners: string[]) {
  const unused = [...partners];
  return items.filter((item) => unused.includes(item) && unused.splice(unused.indexOf(item), 1)).length;
}

const nGrams = (n: number) => (tokens: string[]) =>
  tokens.slice(n - 1).map((_, start) => tokens.slice(start, start + n).join());
const pairs = (skip: number) => (tokens: string[]) =>
  tokens.flatMap((head, i) => tokens.slice(i + 1, i + 2 + skip).map((tail) => `${head},${tail}`));

/** The positions of `reference` on the trace of the whole table, where a run of k is worth k^weight. */
function lcs(reference: string[], candidate: string[], weight: number) {
  const grid = () =>
    Array.from({ length: reference.length + 1 }, () => new Float64Array(candidate.length + 1));
  const [best, runs] = [grid(), grid()];
  for (let i = 1; i <= reference.length; i++) {
    for (let j = 1; j <= candidate.length; j++) {
      if (reference[i - 1] === candidate[j - 1]) {
        runs[i][j] = runs[i - 1][j - 1] + 1;
        best[i][j] = best[i - 1][j - 1] + runs[i][j] ** weight - (runs[i][j] - 1) ** weight;
      } else best[i][j] = Math.max(best[i - 1][j], best[i][j - 1]);
    }
  }
  const positions = [];
  for (let i = reference.length, j = candidate.length; i > 0 && j > 0; ) {
    if (reference[i - 1] === candidate[j - 1]) {
      positions.push(--i);
      j--;
    } else if (best[i - 1][j] >= best[i][j - 1]) i--;
    else j--;
  }
  return positions;
}

const union = (sentence: string[], candidate: Text, weight: number) =>
  new Set(candidate.flatMap((other) => lcs(sentence, other, weight)));

function lcsRecall(candidate: Text, reference: Text) {
  const matched = reference.flatMap((sentence) => [...union(sentence, candidate, 1)].map((i) => sentence[i]));
  return clipped(matched, candidate.flat()) / reference.flat().length;
}

function weightedPrecision(candidate: Text, reference: Text) {
  const unused = candidate.flat();
  let hits = 0;
  for (const sentence of reference) {
    const matched = union(sentence, candidate, 1.2);
    let run = 0;
    sentence.forEach((token, i) => {
      if (!matched.has(i) || !unused.includes(token)) return;
      unused.splice(unused.indexOf(token), 1);
      run++;
      if (matched.has(i + 1)) return;
      hits += run ** 1.2;
      run = 0;
    });
  }
  return hits ** (1 / 1.2) / candidate.flat().length;
}

const write = (text: Text) => text.map((sentence) => sentence.join(' ')).join('\n');
const scoreOf = (metric: string, candidate: Text, reference: Text) =>
  rouge(write(candidate), [write(reference)], { metrics: [metric] })[metric];

const texts = (letters: string) =>
  fc.array(fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength: 70, size: 'max' }), {
    minLength: 1,
    maxLength: 4,
  });
const forAllTexts = (check: (candidate: Text, reference: Text) => void) =>
  fc.assert(fc.property(texts('abcdex'), texts('abcdeyz'), check), { seed: 1, numRuns: 150 });

test.each([
  ['rouge-1', nGrams(1)],
  ['rouge-2', nGrams(2)],
  ['rouge-4', nGrams(4)],
  ['rouge-s0', nGrams(2)],
  ['rouge-s4', pairs(4)],
  ['rouge-su2', (tokens: string[]) => [...pairs(2)(tokens), ...tokens.slice(0, -1)]],
  ['rouge-s*', pairs(Infinity)],
])('%s agrees with listing every unit', (metric, unitsOf) => {
  forAllTexts((candidate, reference) => {
    const [ours, theirs] = [unitsOf(candidate.flat()), unitsOf(reference.flat())];
    const [left, right] = [ours, theirs].map((units) =>
      units.reduce((counts, unit) => counts.set(unit, (counts.get(unit) ?? 0) + 1), new Map()),
    );
    const hits = [...left].reduce((sum, [unit, count]) => sum + Math.min(count, right.get(unit) ?? 0), 0);
    expect(scoreOf(metric, candidate, reference)).toMatchObject({
      recall: hits && hits / theirs.length,
      precision: hits && hits / ours.length,
    });
  });
});

test('rouge-l agrees with a whole table for each pair of sentences', () => {
  forAllTexts((candidate, reference) => {
    expect(scoreOf('rouge-l', candidate, reference).recall).toBe(lcsRecall(candidate, reference));
  });
});

test('rouge-w agrees with a whole table for each pair of sentences', () => {
  forAllTexts((candidate, reference) => {
    const { precision } = scoreOf('rouge-w-1.2', candidate, reference);
    expect(precision).toBeCloseTo(weightedPrecision(candidate, reference), 12);
  });
});

test('a trace that is too long to hold at once is still exact', () => {
  const sentence = (length: number, seed: number) =>
    fc.sample(fc.nat(40).map(String), { numRuns: length, seed });
  const reference = [sentence(3000, 1)];
  const candidate = [sentence(900, 2), sentence(700, 3)];
  // Sentences that match nothing widen the table, and leave the hits as they were.
  const padded = [...candidate, new Array(45_000).fill('x')];
  expect(scoreOf('rouge-l', padded, reference).recall).toBe(lcsRecall(candidate, reference));
});
