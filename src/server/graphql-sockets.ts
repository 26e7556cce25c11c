import type { Server } from 'node:http';
import { handleProtocols } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import { LIMITS } from '../input/limits.js';
import type { Api } from './api.js';
import { OVERSIZE_BYTES } from './socket-inbox.js';
import { SocketSession } from './socket-session.js';

/** A peer that does not answer a close must not delay a shutdown. */
const CLOSE_TIMEOUT_MS = 2000;

export interface Sockets {
  /** Resolves when every socket has answered what it was asked, and closed. */
  drain(): Promise<void>;
  terminate(): void;
}

export function graphqlOverSockets(api: Api, server: Server): Sockets {
  const sessions = new Set<SocketSession>();
  const options = {
    noServer: true,
    path: '/graphql',
    handleProtocols,
    maxPayload: LIMITS.staffBodyBytes + OVERSIZE_BYTES,
    closeTimeout: CLOSE_TIMEOUT_MS,
    autoPong: false,
  };
  const sockets = new WebSocketServer(options);
  server.on('upgrade', (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const session = new SocketSession(api, socket, request.socket);
      sessions.add(session);
      socket.once('close', () => sessions.delete(session));
    });
  });

  return {
    drain() {
      for (const session of sessions) session.drain();
      return new Promise((resolve) => sockets.close(() => resolve()));
    },
    terminate() {
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
