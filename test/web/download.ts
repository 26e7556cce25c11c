import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { press } from './browser.js';

/** Presses a button, and returns the text of the file that it saves. */
export async function download(page: Page, button: string, within: Page | Locator = page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(within, button)]);
  return readFile(await file.path(), 'utf8');
}
