import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { settled, startSite } from './site.js';

/** Milliseconds from a change of length until the new summary is painted. */
export interface WebTiming {
  method: string;
  median: number;
  slowest: number;
}

const articles = 10;
const lengths = [60, 80, 100, 120, 150];

/** Runs in the page: moves the slider, and waits for the frame after the worker's answer. */
async function timeLength(words: number): Promise<number> {
  const slider = document.querySelector<HTMLInputElement>('[type=range]')!;
  const outcome = document.querySelector('.digest .outcome')!;
  const answered = new Promise<void>((done) =>
    new MutationObserver((_, observer) => {
      if (outcome.ariaBusy === 'true') return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(done));
    }).observe(outcome, { attributeFilter: ['aria-busy'] }),
  );
  const start = performance.now();
  slider.valueAsNumber = words;
  slider.dispatchEvent(new Event('input'));
  await answered;
  const fault = outcome.querySelector('[role=alert]');
  if (fault) throw new Error(fault.textContent);
  return performance.now() - start;
}

async function timeCluster(page: Page, line: string, times: Map<string, number[]>): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(JSON.parse(line).documents.slice(0, articles)));
  await page.getByLabel('Add files').setInputFiles({ name: 'cluster.json', mimeType: '', buffer });
  await page.getByText('Your story.', { exact: true }).waitFor();
  for (const method of await page.getByLabel('Method').locator('option').allTextContents()) {
    await page.getByLabel('Method').selectOption(method);
    await settled(page);
    if (!times.has(method)) times.set(method, []);
    for (const words of lengths) times.get(method)!.push(await page.evaluate(timeLength, words));
  }
}

/** Times every method in the built app, on the first ten documents of each of a file's first clusters. */
export async function benchmarkWeb(clusterFile: string, clusters = 5): Promise<WebTiming[]> {
  const lines = readFileSync(clusterFile, 'utf8').trim().split('\n').slice(0, clusters);
  const times = new Map<string, number[]>();
  const site = await startSite();
  try {
    for (const line of lines) {
      const page = await site.browser.newPage();
      await page.goto(site.url);
      await timeCluster(page, line, times);
      await page.close();
    }
  } finally {
    await site.close();
  }
  return [...times].map(([method, all]) => {
    const sorted = all.map(Math.round).sort((a, b) => a - b);
    return { method, median: sorted[sorted.length >> 1]!, slowest: sorted.at(-1)! };
  });
}

if (process.argv[1] === import.meta.filename) {
  const [file, clusters = 5] = process.argv.slice(2);
  if (!file) throw new Error('usage: benchmark.ts CLUSTERS.jsonl [NUMBER_OF_CLUSTERS]');
  console.table(await benchmarkWeb(resolve(process.env.INIT_CWD ?? '', file), Number(clusters)));
}
