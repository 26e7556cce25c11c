import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import type { Browser, BrowserContext, Locator, Page } from 'playwright-core';
import { findChromium } from '../../scripts/programs.js';
import { importOnce } from '../support/built.js';
import type { TestClient } from '../support/client.js';

const { chromium } = await importOnce('playwright-core');

const DESKTOP = { width: 1200, height: 800 };
const PHONE = { width: 360, height: 740 };

/** Markup that would run, and break the layout, if a page took it for anything but text. */
export const MARKUP = `<img src=x onerror=alert(1)><b>${'W'.repeat(50)}</b>`;

let browser: Browser;
const tabs: { context: BrowserContext; faults: string[] }[] = [];

beforeAll(async () => {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is needed. `npm test` offers to install it.');
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});
afterEach(async () => {
  const open = tabs.splice(0);
  await Promise.all(open.map(({ context }) => context.close()));
  expect(open.flatMap(({ faults }) => faults)).toEqual([]);
});
afterAll(() => browser?.close());

/** A tab whose test fails on an uncaught error, a broken security policy or an outside request. */
export const openTab = (address: string, ...otherOrigins: string[]) =>
  openTabIn('en-CA', address, otherOrigins);

export async function openTabIn(locale: string, address: string, otherOrigins: string[] = []) {
  const context = await browser.newContext({
    viewport: DESKTOP,
    timezoneId: 'America/Vancouver',
    locale,
  });
  context.setDefaultTimeout(20_000);
  const origins = [new URL(address).origin, ...otherOrigins];
  const faults: string[] = [];
  context.on('request', (request) => {
    if (!origins.includes(new URL(request.url()).origin)) faults.push(request.url());
  });
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  tabs.push({ context, faults });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export const signIn = ({ url, token }: TestClient, path = '/') =>
  openTab(`${url}${path}#token=${token}`);

export const see = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const follow = (page: Page, name: string) =>
  page
    .getByRole('link', { name, exact: true })
    // The menu adds a count to its words.
    .or(
      page
        .getByRole('navigation')
        .getByRole('link', { name: `${name} ` })
        .filter({ hasText: ' unread' }),
    )
    .first()
    .click();

export const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).first().click();

export async function fill(within: Page | Locator, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields)) await within.getByLabel(label).fill(value);
}

/** Opens an action's dialog, fills it in and confirms it. */
export async function act(page: Page, name: string, fields: Record<string, string> = {}) {
  await press(page, name);
  const dialog = page.getByRole('dialog');
  await fill(dialog, fields);
  await press(dialog, name);
  await dialog.waitFor({ state: 'hidden' });
}

/** Runs axe, and checks the fit on a phone. With SCREENSHOTS set to a folder, saves both widths. */
export async function inspect(page: Page, name: string) {
  await page.waitForFunction(() => !document.querySelector('.loading'));
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ preload: false, resultTypes: ["violations"] })',
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);

  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: `${folder}/${size.width}-${name}.png`, fullPage: true });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect({ name, width }).toEqual({ name, width: size.width });
  }
}

/** Opens one of GraphiQL's example tabs, and runs it. */
export async function runExample(page: Page, name: string) {
  await page.locator('.graphiql-query-editor .view-line').first().waitFor();
  await page.getByText(name, { exact: true }).first().click();
  await see(
    page.locator('.graphiql-query-editor'),
    new RegExp(`(query|mutation|subscription)\\s${name}`),
  );
  await page
    .getByRole('button', { name: /^(Run|Execute)/ })
    .first()
    .click();
}

export const responseOf = (page: Page) => page.locator('.result-window');

export const storedIn = (page: Page) =>
  page.evaluate<string>('JSON.stringify({ ...sessionStorage, ...localStorage })');

/** As `inspect`, and checks that the page also fits a phone with its text at twice the size. */
export async function inspectWithLargeText(page: Page, name: string) {
  await inspect(page, name);
  await page.setViewportSize(PHONE);
  await page.evaluate('document.documentElement.style.fontSize = "200%"');
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/large-${name}.png`, fullPage: true });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect({ name, width }).toEqual({ name, width: PHONE.width });
  await page.evaluate('document.documentElement.style.fontSize = ""');
  await page.setViewportSize(DESKTOP);
}
