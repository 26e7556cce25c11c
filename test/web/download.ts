import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { press } from './browser.js';

/** Presses a button, and returns the text of the file that it saves. */
export async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await file.path(), 'utf8');
}
