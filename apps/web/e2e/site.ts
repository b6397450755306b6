import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { preview } from 'vite';

export interface Site {
  url: string;
  browser: Browser;
  close(): Promise<void>;
}

function findChromium(): string {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error('no chromium, chromium-browser or google-chrome on PATH; install one');
  return found;
}

/** Serves the built app on a free port, under a folder as a static host might, and starts a browser. */
export async function startSite(): Promise<Site> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const server = await preview({
    configFile: false,
    root: join(import.meta.dirname, '..'),
    base: '/infodist/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const close = async () => {
    await browser.close();
    await server.close();
  };
  return { url: server.resolvedUrls!.local[0]!, browser, close };
}

/** Waits until the page shows a view, and every answer that it has asked the worker for. */
export async function settled(page: Page): Promise<void> {
  await page.locator('h1').waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}
