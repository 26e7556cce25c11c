import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

/** A receiver of the webhook. Its ledger has each change once, in the order of first arrival. */
export async function startFinance(refuses = () => false) {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const ledger = new Map();
  const notices = new Set();
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined || refuses()) return response.writeHead(503).end();
    const { type, lastId, data } = new Webhook(secret).verify(body, request.headers);
    const noticeId = request.headers['webhook-id'];
    if (type === 'award.rewound' && !notices.has(noticeId)) {
      notices.add(noticeId);
      const ids = [...ledger.keys()];
      for (const id of ids.slice(ids.indexOf(lastId) + 1)) ledger.delete(id);
    }
    for (const { id, applicationId, kind, cause, standing, afterCents: cents } of data) {
      if (!ledger.has(id))
        ledger.set(id, { id, applicationId, kind, cause, standing: standing?.kind, cents });
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return { ledger, settings: { WEBHOOK_URL: url, WEBHOOK_SECRET: secret } };
}
