import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import express from 'express';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';
import { afterTest } from '../support/after-test.js';

const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 'test').toString('base64')}`;

/** An HTTP receiver that checks signatures. Each of `mishaps` answers one request in its place. */
export async function startReceiver() {
  const requests: {
    id: string;
    path: string;
    traceparent?: string;
    type: string;
    lastId?: string | null;
    data: Record<string, unknown>[];
  }[] = [];
  const taken: typeof requests = [];
  const mishaps: ((response: ServerResponse) => unknown)[] = [];
  const server = createServer(async (request, response) => {
    const headers = request.headers as Record<string, string>;
    const body = new Webhook(WEBHOOK_SECRET).verify(await text(request), headers) as object;
    const received = {
      id: headers['webhook-id'],
      path: request.url,
      traceparent: headers.traceparent,
      ...body,
    } as (typeof requests)[0];
    requests.push(received);
    const mishap = mishaps.shift();
    if (mishap) return mishap(response);
    taken.push(received);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close().closeAllConnections());
  const WEBHOOK_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/awards`;
  function ledger() {
    const changes: Record<string, unknown>[] = [];
    for (const { type, lastId, data } of taken) {
      if (type === 'award.rewound')
        changes.length = changes.findIndex(({ id }) => id === lastId) + 1;
      changes.push(...data);
    }
    return changes;
  }
  return { requests, taken, mishaps, ledger, settings: { WEBHOOK_URL, WEBHOOK_SECRET } };
}

/** An Express app, with its default limit on a body unless it is given one. It never answers more changes than `mostInTime`. */
export async function startExpressReceiver({ limit = undefined, mostInTime = Infinity } = {}) {
  const tries: { id: string; bytes: number; status?: number }[] = [];
  const changeIds: string[] = [];
  const app = express()
    .set('env', 'test')
    .use((request, response, next) => {
      const tried = { id: request.get('webhook-id'), bytes: Number(request.get('content-length')) };
      tries.push(tried);
      response.on('finish', () => Object.assign(tried, { status: response.statusCode }));
      next();
    })
    .post('/', express.json({ limit }), ({ body: { data } }, response) => {
      if (data.length > mostInTime) return;
      changeIds.push(...data.map(({ id }) => id));
      response.end();
    });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterTest(() => server.close().closeAllConnections());
  const WEBHOOK_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { tries, changeIds, settings: { WEBHOOK_URL, WEBHOOK_SECRET } };
}

/**
 * An SMTP server that allows three connections. It gives an address the reply that is in `replies`,
 * such as `550 Unknown`, or none at all for `stall`. While `isDown`, it refuses every sender.
 */
export async function startMailServer() {
  const state = {
    mails: [] as { to: string[]; text: string }[],
    asked: [] as string[],
    replies: new Map<string, string>(),
    isDown: false,
  };
  const refusal = (reply: string) =>
    Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) });
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 1,
    maxClients: 3,
    onMailFrom: (_from, _session, answer) =>
      answer(state.isDown ? refusal('451 Try later') : undefined),
    onRcptTo({ address }, _session, answer) {
      state.asked.push(address);
      const reply = state.replies.get(address);
      if (reply !== 'stall') answer(reply ? refusal(`${reply} <${address}>`) : undefined);
    },
    async onData(stream, { envelope }, accept) {
      const to = envelope.rcptTo.map(({ address }) => address);
      state.mails.push({ to, text: await text(stream) });
      accept();
    },
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => new Promise((resolve) => server.close(resolve)));
  const settings = {
    SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
    MAIL_FROM: 'Student aid <aid@example.org>',
    PUBLIC_URL: 'https://aid.example.org/',
    MAIL_QUIET_SECONDS: '0',
  };
  return Object.assign(state, { settings });
}
