import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const executablePath = [
  process.env.CHROMIUM,
  ...(process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium')),
].find((path) => path && existsSync(path));

/** Gives a `test` that is skipped where there is no Chromium, and a way to open a page in one. */
export function withBrowser() {
  let launched;
  afterAll(async () => (await launched)?.close());
  const visit = async (url) => {
    launched ??= chromium.launch({ executablePath });
    const page = await (await launched).newPage({ viewport: { width: 1400, height: 900 } });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(`a dialog: ${dialog.message()}`));
    // The page must need nothing but its own address.
    page.on(
      'request',
      (request) => request.url().startsWith(url.split('#')[0]) || faults.push(`a request for ${request.url()}`),
    );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
  return { inChromium: test.skipIf(!executablePath), visit };
}
