import { EventEmitter, once } from 'node:events';
import { afterEach, jest } from '@jest/globals';
import { buildSchema, type GraphQLObjectType } from 'graphql';
import { createClient } from 'graphql-ws';
import { Registry } from 'prom-client';
import { WebSocket } from 'ws';
import { createAuthenticator } from '../../src/auth/authenticator.js';
import type { Role } from '../../src/auth/caller.js';
import { mintToken } from '../../src/auth/local-tokens.js';
import { Refusal } from '../../src/errors/errors.js';
import { createLog } from '../../src/logging/log.js';
import { listen, type ServerOptions } from '../../src/server/server.js';
import { readSettings } from '../../src/settings/settings.js';
import { afterTest } from '../support/after-test.js';

export const SECRET = 'a-secret-that-is-only-for-these-tests';

const TYPES = `
  scalar JSON
  enum Colour { RED, BLUE }
  input Form { sin: String, count: Int!, colour: Colour }
  type Item { id: Int, next: Item, siblings: [Item], page(first: Int = 20): Page }
  type Page { nodes: [Item] }
  type Event { n: Int, padding: String, fail(how: String!): Int }
  type Query { me: String, item: Item, fail(how: String!): Int, dear: Int, priced(n: Int!): Int }
  type Mutation { save(form: Form, text: String, json: JSON): Int, slow: Boolean }
  type Subscription { events(count: Int = 0, bytes: Int = 0, then: String, held: Boolean): Event }
`;

const FAILURES = {
  refusal: () => new Refusal('CONFLICT', 'Already done.'),
  outage: () => Object.assign(new Error('select 046454286 - shutting down'), { code: '57P01' }),
  bug: () => new Error("insert into people values ('046454286') - it broke"),
};

afterEach(() => void jest.restoreAllMocks());

export function tokenFor(role: Role, { subject = `${role}-1`, expiresInSeconds = 600 } = {}) {
  return mintToken(SECRET, { subject, roles: [role], expiresInSeconds });
}

/** The real server around a small schema, with counters that a test can wait on. */
export async function startSmallService(env = {}, options: Partial<ServerOptions> = {}) {
  const counts = { contexts: 0, slow: 0, subscribed: 0, pulled: 0, returned: 0 };
  const changes = new EventEmitter();
  const count = (name: keyof typeof counts) => changes.emit('change', ++counts[name]);
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));

  const schema = buildSchema(TYPES);
  const field = (type: string, name: string) =>
    (schema.getType(type) as GraphQLObjectType).getFields()[name];
  const fail = (_source, { how }) => Promise.reject(FAILURES[how]());
  field('Query', 'me').resolve = (_source, _args, { caller }) => caller.subject;
  field('Query', 'fail').resolve = field('Event', 'fail').resolve = fail;
  field('Query', 'dear').extensions = { complexity: 60_000 };
  field('Query', 'priced').extensions = { complexity: ({ args }) => args.n };
  field('Mutation', 'save').resolve = (_source, { text }) => text?.length ?? 0;
  field('Mutation', 'slow').resolve = () => (count('slow'), released.then(() => true));
  field('Subscription', 'events').subscribe = async (_source, args) => {
    count('subscribed');
    if (args.held) await released;
    let n = 0;
    let finish!: () => void;
    const finished = new Promise((resolve) => (finish = () => resolve({ done: true })));
    const iterator = {
      [Symbol.asyncIterator]: () => iterator,
      async next() {
        if (n >= args.count)
          return args.then in FAILURES ? fail(null, { how: args.then }) : finished;
        count('pulled');
        return { value: { events: { n: ++n, padding: 'x'.repeat(args.bytes) } } };
      },
      async return() {
        n = Infinity;
        finish();
        count('returned');
        if (args.then === 'fail to end') throw new Error('Could not end.');
        return { done: true };
      },
    };
    return iterator;
  };

  /** The log's lines, apart from the one that each operation gets. */
  const logged: string[] = [];
  const reported: Record<string, unknown>[] = [];
  function write(line: string) {
    const entry = JSON.parse(line);
    if (entry.msg === 'operation') reported.push(entry);
    else logged.push(line);
  }
  const settings = readSettings({ PORT: '0', AUTH_SECRET: SECRET, RATE_LIMIT: '0', ...env });
  const server = await listen({
    settings,
    schema,
    log: createLog('info', { write }),
    authenticator: await createAuthenticator(settings),
    createContext: (caller, meter) => (count('contexts'), { caller, meter }),
    isReady: async () => true,
    metrics: new Registry(),
    ...options,
  });
  afterTest(() => (release(), server.close()));
  const socketUrl = `${server.url.replace('http', 'ws')}/graphql`;

  function post(body, token?: string) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token ?? ''}` };
    return fetch(`${server.url}/graphql`, { method: 'POST', headers, body, duplex: 'half' });
  }

  function connect(token: string) {
    const connectionParams = { authorization: `Bearer ${token}` };
    const client = createClient({
      url: socketUrl,
      webSocketImpl: WebSocket,
      connectionParams,
      retryAttempts: 0,
    });
    afterTest(() => client.terminate());
    return client;
  }

  /** A socket with no client library, which a test can stall or drop. */
  async function rawSocket(token?: string, socketOptions = {}) {
    const socket = new WebSocket(socketUrl, 'graphql-transport-ws', socketOptions);
    afterTest(() => socket.terminate());
    const closed = once(socket, 'close').then(([code, reason]) => ({ code, reason: `${reason}` }));
    const send = (message) => socket.send(JSON.stringify(message));
    await once(socket, 'open');
    if (token !== undefined) {
      send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
      await Promise.race([once(socket, 'message'), closed]);
    }
    const subscribe = (query: string, id = '1') =>
      send({ id, type: 'subscribe', payload: { query } });
    return { socket, closed, send, subscribe };
  }

  /** Runs one operation, and gives its first result in the same form on either transport. */
  async function run(transport: string, payload, token?: string) {
    token ??= await tokenFor('student');
    if (transport === 'HTTP') return (await post(JSON.stringify(payload), token)).json();
    try {
      for await (const result of connect(token).iterate(payload)) return result;
    } catch (errors) {
      return { errors };
    }
  }

  async function until(name: keyof typeof counts, target: number) {
    while (counts[name] < target) await once(changes, 'change');
  }

  return { ...server, counts, logged, reported, release, post, connect, rawSocket, run, until };
}
