import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { buildSchema, parse, validate } from 'graphql';
import type { Page } from 'playwright-core';
import request from 'supertest';
import {
  CancelApplicationDocument,
  ReassessDocument,
  ReassessManyDocument,
} from '../support/operations.generated.js';
import { callersOf, startSystem } from '../support/system.js';
import {
  card,
  fill,
  follow,
  inspect,
  openTab,
  press,
  responseOf,
  runExample,
  see,
  signIn,
  storedIn,
} from './browser.js';
import { API, startProvider } from './provider.js';

/** Resolves once the tab's socket has asked for the field. */
function subscribed(page: Page, field: string) {
  return new Promise<void>((resolve) => {
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => payload.includes(field) && resolve()),
    );
  });
}

/** GraphiQL's example starts from now, and nothing says when it has: so act until it hears. */
async function watchInGraphiql(page: Page, system) {
  const { id } = await system.submit();
  const asked = subscribed(page, 'subscription Watch');
  await runExample(page, 'Watch');
  await asked;
  let isHeard = false;
  const heard = see(card(page, 'Events'), '"assessmentStatusChanged"').finally(
    () => (isHeard = true),
  );
  while (!isHeard) {
    await system.ministry.request(ReassessDocument, { id });
    await system.finished(id);
  }
  await heard;
}

describe('a live page', () => {
  test('shows a lost connection, and misses nothing when the server restarts', async () => {
    const system = await startSystem();
    const elsewhere = await callersOf((await system.addNode()).url);
    const page = await signIn(system.student);
    const listening = subscribed(page, 'notificationAdded');
    await page.reload();
    await listening;
    await see(page, 'You have not applied yet.');

    await system.node.stop();
    await see(page, 'Connection lost.');
    await inspect(page, 'connection-lost');
    const { id, number } = await elsewhere.submit();
    await elsewhere.finished(id);
    await system.addNode({ PORT: new URL(system.node.url).port });

    await see(card(page, 'Applications'), 'Award ready');
    await see(card(page, 'Notifications'), number);
    expect(await card(page, 'Notifications').getByRole('listitem').count()).toBe(2);
    await page.getByText('Connection lost.').waitFor({ state: 'hidden' });
  });

  test('starts afresh when the service refuses its cursor as stale', async () => {
    const system = await startSystem();
    const page = await signIn(system.student);
    let isRefused = false;
    // Until the first refusal, each cursor names an era that the database does not have.
    const refused = new Promise<void>((resolve) => {
      void page
        .routeWebSocket('**/graphql', (socket) => {
          const server = socket.connectToServer();
          socket.onMessage((message) => {
            const text = String(message);
            server.send(isRefused ? text : text.replace(/-[0-9a-f]{12}"(?=})/, '-000000000000"'));
          });
          server.onMessage((message) => {
            socket.send(message);
            if (!message.includes('STALE_CURSOR')) return;
            isRefused = true;
            resolve();
          });
        })
        .then(() => page.reload());
    });
    await refused;

    const { id } = await system.submit();
    await see(card(page, 'Applications'), 'Award ready');
    await system.student.request(CancelApplicationDocument, { id });
    await see(card(page, 'Applications'), 'Cancelled');
  });

  test('follows a burst of 10,000 transitions with few requests and few redraws', async () => {
    const system = await startSystem();
    const applications = await Promise.all(
      Array.from({ length: 250 }, async (_, n) =>
        system.submit({}, await system.as('student', { subject: `s${n}` })),
      ),
    );
    const numbers = applications
      .sort((a, b) => Number(a.id) - Number(b.id))
      .map(({ number }) => number);
    const page = await signIn(system.ministry);
    await see(page, 'Throughput');

    const startedAt = Date.now();
    let requests = 0;
    page.on('request', () => requests++);
    await page.evaluate(`
      window.redraws = 0;
      new MutationObserver(() => redraws++)
        .observe(document.body, { subtree: true, childList: true, characterData: true })`);
    // Each assessment is Created, Queued, In progress and Completed.
    for (let round = 0; round < 10; round++) {
      await system.ministry.request(ReassessManyDocument, { numbers });
    }
    await page.getByLabel('Application number').pressSequentially(numbers[0]);
    await card(page, 'Activity').getByText('2,750', { exact: true }).waitFor({ timeout: 0 });

    // Three queries, each with two readings of the cursor, at most once a second.
    const rounds = Math.ceil((Date.now() - startedAt) / 1000) + 1;
    expect(requests).toBeLessThanOrEqual(9 * rounds);
    expect(await page.evaluate('redraws')).toBeLessThanOrEqual(3 * rounds);
    await inspect(page, 'ministry-burst');
    await press(page, 'Find');
    await see(page, '11. Manual reassessment');
    await follow(page, 'Applications');
    await press(page, 'Next');
    await see(page, numbers.at(-26)!);
  });
});

describe('signing in', () => {
  test('is for one tab, takes a pasted link, and ends with the token', async () => {
    const system = await startSystem();
    const first = await signIn(system.ministry);
    await see(first, 'Nothing is stuck.');
    const page = await first.context().newPage();
    await page.goto(system.node.url);
    await see(page, 'Each tab keeps its own sign-in.');
    await inspect(page, 'sign-in');
    await fill(page, { 'Link or token': `${system.node.url}/#token=${system.school.token}` });
    await press(page, 'Sign in');
    await see(page, 'Nobody has applied yet.');
    await page.goto(`${system.node.url}/#/ministry/system`);
    await see(page, 'Not found');
    await first.reload();
    await see(first, 'Nothing is stuck.');

    const brief = await system.as('student', { expiresInSeconds: 3 });
    await page.goto(`${system.node.url}/#token=${brief.token}`);
    await see(page, 'Your sign-in has expired');
    await press(first, 'Sign out');
    await first.reload();
    await see(first, 'Link or token');
  });

  test('at an OpenID provider asks for scope and audience, follows discovery, outlasts a hung renewal, and serves GraphiQL', async () => {
    const provider = await startProvider();
    const system = await startSystem({
      OIDC_ISSUER: provider.issuer,
      OIDC_AUDIENCE: API,
      OIDC_SCOPE: 'aid',
    });
    await provider.register(system.node.url);
    const page = await openTab(`${system.node.url}/#/student/apply`, ...provider.origins);
    const authorization = page.waitForRequest(/code_challenge_method=S256/);
    await press(page, 'Sign in');
    await authorization;
    await see(page, 'Welding, autumn');
    expect(page.url()).toBe(`${system.node.url}/#/student/apply`);

    // The service's clock is ahead of the page's, so it refuses a token that the page still trusts.
    await page.route('**/graphql', (route) => route.fulfill({ status: 401 }), { times: 1 });
    await follow(page, 'Welding, autumn');
    await see(page, 'About you');
    expect(provider.grants).toEqual(['authorization_code', 'refresh_token']);

    // The next renewal never answers.
    await page.route('**/token', () => undefined, { times: 1 });
    await page.clock.setFixedTime(Date.now() + 55_000);
    await follow(page, 'Your applications');
    await see(page, 'You have not applied yet.');
    expect(provider.grants).toHaveLength(3);
    await press(page, 'Sign out');
    await page.reload();
    await see(page, 'You sign in with your organization');

    const explorer = await openTab(`${system.node.url}/graphiql`, ...provider.origins);
    await press(explorer, 'Sign in');
    await watchInGraphiql(explorer, system);
  });
});

describe('GraphiQL', () => {
  test("shares the console's sign-in, and runs a query and an authenticated subscription", async () => {
    const system = await startSystem();
    const page = await signIn(system.student);
    await follow(page, 'GraphiQL');
    await runExample(page, 'Start');
    await see(responseOf(page), '"student-1"');
    await watchInGraphiql(page, system);
    await inspect(page, 'graphiql');
  });

  test.each([
    ['student', 'Watch', ['Submit'], '"COMPLETED"'],
    ['school', 'WatchNews', ['RequestChange'], 'OFFERING_CHANGE_REQUESTED'],
    ['ministry', 'WatchNews', ['Pause', 'Resume'], 'RESUMED'],
  ])('shows a %s alone an event, from its examples in order', async (role, watch, steps, event) => {
    const system = await startSystem();
    const page = await signIn(system[role], '/graphiql');
    const asked = subscribed(page, `subscription ${watch}`);
    await runExample(page, watch);
    await asked;
    for (const step of steps) {
      await runExample(page, step);
      await see(responseOf(page), '"data"');
    }
    await see(card(page, 'Events'), event);
    if (role !== 'ministry') return;

    await page.route('**/graphql', (route) =>
      route.continue({ postData: { query: '{ notifications { nodes { id } } }' } }),
    );
    await runExample(page, 'Awards');
    await see(responseOf(page), 'FORBIDDEN');
    expect(await page.locator('.graphiql-status-bar').textContent()).toContain('Connected');
  });

  test('never stores a SIN, and keeps nothing for the next user of the tab or the browser', async () => {
    const system = await startSystem();
    const page = await signIn(system.student, '/graphiql');
    async function typeSecret() {
      await page.locator('.graphiql-query-editor .view-line').first().click();
      await page.keyboard.insertText('Twins 046454286');
      await page.waitForFunction(() => JSON.stringify(sessionStorage).includes('Twins'));
      expect(await storedIn(page)).not.toContain('046454286');
    }
    await typeSecret();
    expect(await page.getByRole('button', { name: /Collections|^Save/ }).count()).toBe(0);
    await page.goto(`${system.node.url}/graphiql#token=${system.school.token}`);
    await see(page, 'RequestChange');
    expect(await storedIn(page)).not.toContain('Twins');

    await typeSecret();
    await page.getByRole('link', { name: /^Student aid/ }).click();
    await press(page, 'Sign out');
    await see(page, 'Link or token');
    expect(await storedIn(page)).not.toContain('Twins');
  });

  const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
  test.each(readdirSync('web/graphiql/examples'))('has a valid example in %s', (name) => {
    const example = readFileSync(`web/graphiql/examples/${name}`, 'utf8');
    expect(validate(schema, parse(example))).toEqual([]);
  });
});

test('pages are served under a strict policy, and only hashed assets are cached', async () => {
  const { node, addNode } = await startSystem();
  const { headers, text } = await request(node.url).get('/').expect('Cache-Control', 'no-cache');
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(headers['content-security-policy']).not.toContain('unsafe');
  const script = /\/assets\/[^"]+\.js/.exec(text)![0];
  await request(node.url)
    .get(script)
    .expect('Cache-Control', /max-age=31536000, immutable/);
  await request(node.url).get('/assets/gone.js').expect(404);
  await request(node.url).get('/config.json').expect({ oidc: null });
  await request((await addNode({ ROLES: 'worker' })).url)
    .get('/')
    .expect(404);
});
