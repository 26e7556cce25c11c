// A process that keeps up one of the greeds until it is ended.
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { GREEDS } from './greeds.js';

const [{ name, url, authorization, id }] = await once(process, 'message');
const { atOnce, request, onSockets, neverReads, isSameEachTime } = GREEDS[name];
const encode = () => Buffer.from(JSON.stringify(request(id)));
const sameBody = isSameEachTime && encode();
const counts = { answered: 0, refused: 0 };
process.on('message', () => process.send(counts)).on('disconnect', () => process.exit());

async function isAnsweredOverHttp() {
  const headers = { 'content-type': 'application/json', authorization };
  const sent = httpRequest(url, { method: 'POST', headers }).end(sameBody || encode());
  const [response] = await once(sent, 'response');
  if (neverReads) await once(response, 'close');
  return !(await text(response)).startsWith('{"errors"');
}

function overSocket() {
  const client = createClient({
    url: url.replace('http', 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: { authorization },
    lazy: false,
  });
  return async () => !(await client.iterate(request(id)).next()).value.errors;
}

async function keepAsking(isAnswered) {
  for (;;) counts[(await isAnswered().catch(() => false)) ? 'answered' : 'refused']++;
}

for (let count = 0; count < atOnce; count++) {
  void keepAsking(onSockets ? overSocket() : isAnsweredOverHttp);
}
process.send('started');
