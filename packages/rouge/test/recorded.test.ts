import { readFileSync } from 'node:fs';
import { rouge, stem } from '@infodist/rouge';
import { describe, expect, test } from 'vitest';

const lines = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);

describe('as ROUGE-1.5.5 printed them', () => {
  test.each(lines('small.jsonl').map((line) => JSON.parse(line)))('scores of $id', (recorded) => {
    for (const { options, scores } of recorded.expected) {
      const metrics = Object.keys(scores);
      const actual = rouge(recorded.candidate, recorded.references, {
        ...options,
        metrics,
        tokenizer: 'ascii',
      });
      for (const metric of metrics) {
        const { recall, precision, f } = actual[metric];
        const errors = [recall, precision, f].map((value, part) => Math.abs(value - scores[metric][part]));
        expect(Math.max(...errors), `${metric} ${JSON.stringify(options)}`).toBeLessThan(2e-5);
      }
    }
  });

  test('stems', () => {
    const pairs = lines('stems.tsv').map((line) => line.split('\t'));
    expect(pairs.map(([word]) => [word, stem(word)])).toEqual(pairs);
  });
});
