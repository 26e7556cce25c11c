import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { CloseCode, createClient } from 'graphql-ws';
import { accessToken } from '../session/session.js';
import { Store } from '../store.js';
import { ViewerDocument } from './operations.generated.js';
import { request } from './request.js';

const NORMAL_CLOSURE = 1000;
const PING_MS = 10_000;

export const isConnectionLost = new Store(false);

let silence: number | undefined;

/** The tab's one socket. It reconnects for as long as something is subscribed. */
export const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  connectionParams: async () => ({
    authorization: `Bearer ${await accessToken().catch(() => '')}`,
  }),
  lazyCloseTimeout: 60_000,
  keepAlive: PING_MS,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  // Spread out, so that a restarted node does not get every browser at once.
  retryWait: (retries) =>
    new Promise((resolve) => setTimeout(resolve, Math.min(retries + 1, 5) * 1000 * Math.random())),
  on: {
    connected: () => isConnectionLost.set(false),
    closed(event) {
      clearTimeout(silence);
      const { code } = event as { code: number };
      if (code !== NORMAL_CLOSURE) isConnectionLost.set(true);
      // The token has expired. A request renews it, or else ends the session.
      if (code === Number(CloseCode.Forbidden)) request(ViewerDocument, {}).catch(() => undefined);
    },
    // A browser can take minutes to notice a network that has gone quiet.
    ping(isReceived) {
      if (!isReceived) silence = window.setTimeout(() => socket.terminate(), PING_MS);
    },
    pong(isReceived) {
      if (isReceived) clearTimeout(silence);
    },
  },
});

/** Returns the way to stop. After a reconnection it subscribes again, with the same variables. */
export function subscribe<Data, Variables extends Record<string, unknown>>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  onData: (data: Data) => void,
  onError: () => void = () => undefined,
): () => void {
  return socket.subscribe<Data>(
    { query: print(document), variables },
    {
      next: ({ data }) => (data ? onData(data) : onError()),
      error: onError,
      complete: () => undefined,
    },
  );
}
