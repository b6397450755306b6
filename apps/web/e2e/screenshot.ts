// Retakes the picture in the README and docs/web.md, from the built app.
import { join } from 'node:path';
import { settled, startSite } from './site.js';

const site = await startSite();
try {
  const page = await site.browser.newPage({ viewport: { width: 1400, height: 770 } });
  await page.goto(site.url);
  await page.getByLabel('Length').fill('60');
  await settled(page);
  await page.locator('.sentences .quote').first().click();
  await page.locator('.shaded [data-shade]').first().waitFor();
  await page.screenshot({ path: join(import.meta.dirname, '../../../docs/images/web.png') });
} finally {
  await site.close();
}
