import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Cluster, Corpus } from '@infodist/evaluation';
import { onTestFinished } from 'vitest';

/** Writes files by their paths into a folder that lasts for one test. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const root = mkdtempSync(join(tmpdir(), 'evaluation-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export const clusterOf = (
  id: string,
  texts: string[],
  references: string[],
  rest: Partial<Cluster> = {},
): Cluster => ({
  id,
  language: 'en',
  words: 20,
  documents: texts.map((text, index) => ({ id: `${id}/${index}`, text })),
  known: [],
  references,
  ...rest,
});

export const corpusOf = (...clusters: Cluster[]): Corpus => ({ name: 'invented', clusters, notes: [] });

/** A topic's clusters A and B, with pyramids. */
export function storyOf(town: string, thing: string): Cluster[] {
  const first = clusterOf(
    `${town}-A`,
    [
      `Engineers closed the ${thing} in ${town} after finding deep cracks. Traders fear a slow winter season.`,
      `The council of ${town} closed the ${thing} on Friday. Buses will take the ring road instead.`,
    ],
    [`Cracks closed the ${thing} in ${town}.`, `The council closed the ${thing} on Friday.`],
    { contributors: [`closed the ${thing}`, 'deep cracks'] },
  );
  const second = clusterOf(
    `${town}-B`,
    [
      `The ${thing} in ${town} reopened after workers replaced eleven rusted steel beams. Traders fear a slow winter season.`,
      `Repairs to the ${thing} cost ${town} four million pounds, auditors reported. A parade marked the reopening.`,
    ],
    [`The ${thing} reopened with new steel beams.`, 'Repairs cost four million pounds.'],
    { known: first.documents, contributors: ['reopened', 'cost four million pounds'] },
  );
  return [first, second];
}

export const stories = corpusOf(...storyOf('Arden', 'bridge'), ...storyOf('Belmont', 'tunnel'));
