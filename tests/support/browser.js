// Opens exported pages in Debian's Chromium, from file: addresses and with every request refused.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const { chromium } = createRequire(new URL('../../build/packages/', import.meta.url))('playwright-core');

export const laptop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function launch(...args) {
  return chromium.launch({ executablePath: '/usr/bin/chromium', args: ['--enable-unsafe-swiftshader', ...args] });
}

/** The page has drawn whatever was asked of it before. */
export function drawn(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Gives the page to `read`, and then fails if it asked for anything, opened a dialog or reported an error. */
export async function withPage(browser, path, { step, ...options }, read) {
  const context = await browser.newContext({ ...laptop, locale: 'en-US', colorScheme: 'dark', ...options });
  const address = pathToFileURL(path).href;
  const troubles = [];
  try {
    await context.route('**/*', (route) => {
      if (route.request().url() === address) {
        return route.continue();
      }
      troubles.push(`asked for ${route.request().url()}`);
      return route.abort();
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => troubles.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
    page.on('dialog', (dialog) => troubles.push(`opened a dialog: ${dialog.message()}`) && dialog.dismiss());
    await page.goto(step ? `${address}#step=${step}` : address);
    await drawn(page);
    const result = await read(page);
    assert.deepEqual(troubles, []);
    return result;
  } finally {
    await context.close();
  }
}
