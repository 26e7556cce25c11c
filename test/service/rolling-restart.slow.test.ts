import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { followStatus } from '../../examples/follow-status.js';
import { afterTest } from '../support/after-test.js';
import { freePort, startBalancer } from '../support/balancers.js';
import { eventually } from '../support/eventually.js';
import { FeedCursorDocument } from '../support/operations.generated.js';
import { createDatabase, queryOnce } from '../support/postgres.js';
import { spawnNode } from '../support/process.js';
import { FULL_RUN } from '../support/stages.js';
import { callersOf, clientOf } from '../support/system.js';

const PAUSE_MS = 40;
const CALLERS = 8;
const SUBMIT = `mutation ($offeringId: ID!) {
  submitApplication(input: { offeringId: $offeringId, data: { incomeCents: 1 } }) { id }
}`;

/** Submits steadily on connections that are kept alive, and never tries a request again. */
function startLoad(url: string, offeringId: string) {
  const failures: string[] = [];
  let [sent, isOver] = [0, false];
  async function call() {
    while (!isOver) {
      const { token } = await clientOf(url, 'student', { subject: `caller-${sent++}` });
      const answer = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ query: SUBMIT, variables: { offeringId } }),
      }).then((response) => response.text(), String);
      if (!answer.startsWith('{"data":{"submitApplication":{')) failures.push(answer);
      // Without a pause the load would take the cores of the suites that run beside this one.
      await delay(PAUSE_MS);
    }
  }
  const callers = Promise.all(Array.from({ length: CALLERS }, call));
  async function stop() {
    isOver = true;
    await callers;
    return { sent, failures };
  }
  afterTest(stop);
  return stop;
}

test.each(['haproxy', 'nginx'] as const)(
  'behind %s, a rolling restart under load fails no request and loses no event',
  async (program) => {
    const DATABASE_URL = await createDatabase({ isMigrated: true });
    const ports = [await freePort(), await freePort()];
    // An empty setting has its default.
    const defaults = { UNREADY_SECONDS: '', DRAIN_SECONDS: '', EXECUTION_SCHEDULE: '' };
    const start = (port: number) => spawnNode({ ...defaults, DATABASE_URL, PORT: String(port) });
    const nodes = await Promise.all(ports.map(start));
    const url = await startBalancer(program, ports);
    const { ministry, offeringId } = await callersOf(url);
    const heard = new Map<string, string[]>();
    const socketErrors: unknown[] = [];
    let [eventCount, connectionCount] = [0, 0];
    const stopFollowing = followStatus({
      url: `${url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      after: (await ministry.request(FeedCursorDocument)).feedCursor,
      getToken: () => (connectionCount++, ministry.token),
      onChange({ assessmentId, to }) {
        heard.set(assessmentId, [...(heard.get(assessmentId) ?? []), to]);
        eventCount++;
      },
      onError: (error) => socketErrors.push(error),
    });
    afterTest(stopFollowing);
    const stopLoad = startLoad(url, offeringId);

    for (const [index, port] of ports.entries()) {
      expect(await nodes[index].stop()).toMatchObject({ code: 0, stderr: '' });
      const replacement = await start(port);
      afterTest(() => replacement.stop('SIGINT'));
      // The next node may go only once the balancer has taken this one back.
      await eventually(async () => {
        const metrics = await (await fetch(`${replacement.url}/metrics`)).text();
        return metrics.includes('"submitApplication"');
      });
    }

    const { sent, failures } = await stopLoad();
    expect(failures).toEqual([]);
    expect(sent).toBeGreaterThan(100);
    const [{ stored }] = await queryOnce(
      DATABASE_URL,
      'select count(*)::int as stored from aq.applications',
    );
    expect(stored).toBe(sent);
    await eventually(() => socketErrors.length > 0 || eventCount >= sent * FULL_RUN.length);
    expect(socketErrors).toEqual([]);
    expect([...heard.values()]).toEqual(Array(sent).fill(FULL_RUN));
    expect(connectionCount).toBeGreaterThan(1);
    await stopFollowing();
  },
);
