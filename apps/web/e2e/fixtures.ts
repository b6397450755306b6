// biome-ignore-all lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from its pattern
import type { BrowserContext } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { type Site, settled, startSite } from './site.js';
import { Visitor } from './visitor.js';

interface Fixtures {
  site: Site;
  /** The address of every request so far, the worker's included. */
  requests: string[];
  context: BrowserContext;
  openTab: (url?: string) => Promise<Visitor>;
  visitor: Visitor;
}

/** Each test has a new browser profile, and fails on any console error or request to another origin. */
export const test = base.extend<Fixtures>({
  site: [
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.close();
    },
    { scope: 'file' },
  ],
  requests: ({}, use) => use([]),
  context: async ({ site, requests }, use) => {
    const context = await site.browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    const faults: string[] = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      requests.push(request.url());
      const origins = context.pages().map((page) => new URL(page.url()).origin);
      const outside = !request.isNavigationRequest() && !origins.includes(new URL(request.url()).origin);
      if (outside) faults.push(`requested ${request.url()}`);
    });
    await use(context);
    await context.close();
    expect(faults).toEqual([]);
  },
  openTab: ({ site, context }, use) =>
    use(async (url = site.url) => {
      const page = await context.newPage();
      await page.goto(url);
      await settled(page);
      return new Visitor(page);
    }),
  visitor: async ({ openTab }, use) => use(await openTab()),
});
