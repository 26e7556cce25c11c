import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { freePort } from '../support/balancers.js';
import { temporaryDirectory } from '../support/postgres.js';
import { spawnCommand } from '../support/process.js';
import { fill, openTab, press, see } from '../web/browser.js';

const GUIDE = readFileSync('docs/guides/front-end.md', 'utf8');
const COMMAND = `assessment-queue() { '${process.execPath}' '${resolve('dist/main.js')}' "$@"; }`;

/** The guide's code blocks, with free ports in place of its own, and a folder that stands for the clone. */
async function openGuide() {
  const ports = { 4000: await freePort(), 4001: await freePort() };
  const text = GUIDE.replace(/\b400[01]\b/g, (port) => ports[port]);
  const blocksOf = (kind: string) =>
    [...text.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\n\`\`\``, 'gs'))].map(([, block]) => block);
  const [commands, outputs] = [blocksOf('sh'), blocksOf('text')];
  const folder = temporaryDirectory();
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const environment = { DATA_DIR: join(folder, 'data'), PORT: String(ports[4000]) };

  /** Runs the next block of commands, and returns what it prints. */
  async function run() {
    const script = commands.shift();
    const options = { cwd: folder, env: { PATH: process.env.PATH, ...environment } };
    const { stdout } = await promisify(execFile)('bash', ['-ec', `${COMMAND}\n${script}`], options);
    return stdout.trim();
  }

  /** Runs the next command, which is `npm start`, without its build. */
  async function start() {
    const [, PORT = environment.PORT] = /^(?:PORT=(\d+) )?npm start$/.exec(commands.shift()!)!;
    const service = spawnCommand(['serve'], { ...environment, PORT });
    await service.printed(/is ready/);
    return service;
  }

  function savePage() {
    writeFileSync(join(folder, 'my-page/index.html'), blocksOf('html').join('\n'));
    writeFileSync(join(folder, 'my-page/page.js'), blocksOf('js').join('\n'));
    return pathToFileURL(join(folder, 'my-page/index.html')).href;
  }

  return { commands, outputs, run, start, savePage };
}

async function expectToShow(page: Page, output: string) {
  const shown = async () => (await page.locator('pre').allTextContents()).join('\n').trim();
  // A line that never comes is reported by the comparison, which shows what came instead.
  await Promise.allSettled(output.split('\n').map((line) => see(page, line)));
  expect(await shown()).toBe(output);
}

/** Closes the page's socket in place of the first answer to a submission, and counts the answers. */
async function loseFirstAnswer(page: Page) {
  const answers = { count: 0 };
  await page.routeWebSocket(/graphql/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (message.includes('submitApplication') && ++answers.count === 1)
        void socket.close({ code: 1001 });
      else socket.send(message);
    });
  });
  await page.reload();
  return answers;
}

test("the front-end guide's page applies once, and misses nothing while it is offline", async () => {
  const { commands, outputs, run, start, savePage } = await openGuide();
  const first = await start();
  const token = await run();
  const page = await openTab(savePage());
  const answers = await loseFirstAnswer(page);

  await fill(page, { Token: 'not a token' });
  await press(page, 'Sign in');
  await see(page, 'Paste a valid token');
  await fill(page, { Token: token, Income: /an income of (\d+)/.exec(GUIDE)![1] });
  await page.getByRole('button', { name: 'Apply' }).dblclick();
  await expectToShow(page, outputs.shift()!);
  expect(answers.count).toBeGreaterThan(1);

  await first.stop('SIGINT');
  await see(page, 'Offline');
  const elsewhere = await start();
  expect(JSON.parse(await run())).toEqual({ data: { editApplication: { id: '1' } } });
  await elsewhere.stop('SIGINT');
  await start();
  await see(page, 'Connected');
  await expectToShow(page, outputs.shift()!);

  expect([...commands, ...outputs]).toEqual([]);
});
