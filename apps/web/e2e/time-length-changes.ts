import type { Page } from 'playwright-core';
import { settled, startSite } from './site.js';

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

async function timeMethods(page: Page, documents: object[], times: Map<string, number[]>): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(documents));
  await page.getByLabel('Add files').setInputFiles({ name: 'cluster.json', mimeType: '', buffer });
  await page.getByText('Your story.', { exact: true }).waitFor();
  for (const method of await page.getByLabel('Method').locator('option').allTextContents()) {
    await page.getByLabel('Method').selectOption(method);
    await settled(page);
    if (!times.has(method)) times.set(method, []);
    for (const words of lengths) times.get(method)!.push(await page.evaluate(timeLength, words));
  }
}

/** For each method, the milliseconds from each change of length in the built app until the new summary is painted. */
export async function timeLengthChanges(clusters: object[][]): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const site = await startSite();
  try {
    for (const documents of clusters) {
      const page = await site.browser.newPage();
      await page.goto(site.url);
      await timeMethods(page, documents, times);
      await page.close();
    }
  } finally {
    await site.close();
  }
  return times;
}
