import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';

const STEP_BACK = 250;
const QUERY = `subscription ($after: String) { assessmentStatusChanged(after: $after) {
  cursor event { applicationId assessmentId from to } } }`;

/**
 * Records every status change, and resumes from its cursor on the next node whenever its
 * subscription ends. With `hopEveryMs` it also leaves by itself. It never drops a repeat. When
 * its cursor is refused as stale, it forgets its last events and tries the cursor from before them.
 */
export function startSubscriber({ name, nodes, token, cursor, hopEveryMs }) {
  let socket;
  let isStopped = false;
  const subscriber = { name, events: [], resumptions: -1, refusals: 0, stop };
  // The cursor from before each event, and the one after the last.
  const cursors = [cursor];

  function follow(url) {
    const own = (socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws'));
    const send = (message) => own.send(JSON.stringify(message));
    const hop = hopEveryMs && setTimeout(() => own.terminate(), hopEveryMs);
    own.on('error', () => undefined);
    own.on('open', () =>
      send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }),
    );
    own.on('message', (text) => {
      if (own.readyState !== WebSocket.OPEN) return;
      const { type, payload } = JSON.parse(text);
      if (type === 'ping') return send({ type: 'pong' });
      if (type === 'connection_ack') {
        subscriber.resumptions++;
        return send({
          id: '1',
          type: 'subscribe',
          payload: { query: QUERY, variables: { after: cursors.at(-1) } },
        });
      }
      if ((payload?.errors ?? payload)?.[0]?.extensions?.code === 'STALE_CURSOR') stepBack();
      if (type !== 'next' || payload.errors) return own.terminate();
      const update = payload.data.assessmentStatusChanged;
      subscriber.events.push(update.event);
      cursors.push(update.cursor);
    });
    return new Promise((resolve) => own.on('close', resolve)).then(() => clearTimeout(hop));
  }

  function stepBack() {
    subscriber.refusals++;
    subscriber.events.splice(-STEP_BACK);
    cursors.length = subscriber.events.length + 1;
  }

  function stop() {
    isStopped = true;
    socket.terminate();
  }

  void (async () => {
    for (let turn = 0; !isStopped; turn++) {
      await follow(nodes[turn % nodes.length].url);
      await delay(100);
    }
  })();
  return subscriber;
}
