import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { settled } from './site.js';

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: '',
  buffer: Buffer.from(content),
});

/** What a person does, and sees, in one tab. */
export class Visitor {
  constructor(readonly page: Page) {}

  async press(name: string | RegExp) {
    await this.page.getByRole('button', { name, exact: true }).first().click();
  }

  async go(view: string) {
    await this.page.getByRole('link', { name: view, exact: true }).click();
    await this.page.locator('nav [aria-current]', { hasText: view }).waitFor();
    await settled(this.page);
  }

  async sees(text: string | RegExp) {
    await this.page.getByText(text).first().waitFor();
  }

  async add(pile: 'New' | 'Already read', ...files: ReturnType<typeof file>[]) {
    await this.press(new RegExp(`^${pile} \\d+$`));
    await this.page.getByLabel('Add files').setInputFiles(files);
    await this.page.getByText(/^Reading \d/).waitFor({ state: 'detached' });
  }

  async texts(selector: string) {
    await settled(this.page);
    return this.page.locator(selector).allTextContents();
  }

  sentences = () => this.texts('.sentences .said');

  /** How many documents are new, and how many already read. */
  counts = async () => (await this.texts('.count')).map(Number);

  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return readFileSync(await download.path(), 'utf8');
  }

  async expectAccessible() {
    await settled(this.page);
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }
}
