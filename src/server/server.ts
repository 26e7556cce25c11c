import {
  createServer,
  IncomingMessage,
  ServerResponse,
  STATUS_CODES,
  type Server,
} from 'node:http';
import { getHeapStatistics } from 'node:v8';
import cors from 'cors';
import express, { type ErrorRequestHandler, type Express } from 'express';
import type { GraphQLSchema } from 'graphql';
import type { Registry } from 'prom-client';
import type { Authenticator } from '../auth/authenticator.js';
import { noteConnection } from '../concurrency/give-way.js';
import type { Log } from '../logging/log.js';
import { addressOf, listenOn } from '../settings/addresses.js';
import type { Settings } from '../settings/settings.js';
import type { Tracer } from '../tracing/tracer.js';
import { Admission } from './admission.js';
import type { Api } from './api.js';
import { Capacity } from './capacity.js';
import { createErrorFormatter } from './client-errors.js';
import { Departure } from './departure.js';
import { graphqlOverHttp } from './graphql-http.js';
import { graphqlOverSockets, type Sockets } from './graphql-sockets.js';
import { operationReporter } from './operation-report.js';
import { pages } from './pages.js';
import { RateLimit } from './rate-limit.js';

export interface ServerOptions {
  settings: Settings;
  log: Log;
  schema: GraphQLSchema;
  authenticator: Authenticator;
  /** Called once for each operation. Resolvers may get a shallow copy of the result. */
  createContext: Api['createContext'];
  isReady: () => Promise<boolean>;
  metrics: Registry;
  tracer?: Tracer | undefined;
}

export interface RunningServer {
  url: string;
  /** Tells load balancers and callers to go elsewhere, and goes on serving those who still come. */
  withdraw: () => void;
  /** Takes no more requests, and gives those under way `drainMs` to finish. */
  close(): Promise<void>;
}

/** This is longer than load balancers keep an idle connection, so that they never reuse a closed one. */
const KEEP_ALIVE_MS = 75_000;

/** Serves health and metrics on every node, and the API and pages on one with the `api` role. */
export async function listen(options: ServerOptions): Promise<RunningServer> {
  const { settings, log } = options;
  const app = express().disable('etag').disable('x-powered-by');
  const server = createServerFor(app);
  const departure = new Departure(server);
  server.on('connection', noteConnection).on('request', app);

  const servesApi = settings.roles.includes('api');
  const sockets = servesApi ? await mountApi(app, server, options) : undefined;
  mountProbes(app, options, departure);
  if (servesApi) app.use(pages(settings, options.authenticator.issuer));
  app.use(answerFailure(log));
  const port = await listenOn(server, settings.host, settings.port, 'PORT');

  let closing: Promise<void> | undefined;
  return {
    url: addressOf(settings.host, port),
    withdraw: () => departure.begin(),
    close: () => (closing ??= departure.finish(settings.drainMs, sockets)),
  };
}

/**
 * Express swaps the prototype of every request and response, which makes V8 treat them slowly.
 * Making them with that prototype in the first place saves over half of a small request's CPU.
 */
function createServerFor(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response<Asked extends IncomingMessage> extends ServerResponse<Asked> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  return createServer({
    IncomingMessage: Request,
    ServerResponse: Response,
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
}

async function mountApi(app: Express, server: Server, options: ServerOptions): Promise<Sockets> {
  const { settings, log, schema, authenticator, createContext } = options;
  const api: Api = {
    schema,
    log,
    authenticator,
    createContext,
    admission: new Admission(schema),
    rateLimit: new RateLimit(settings.rateLimit),
    capacity: new Capacity(getHeapStatistics().heap_size_limit),
    formatError: createErrorFormatter(log),
    startReport: operationReporter(log, options.metrics, options.tracer),
  };
  if (settings.corsOrigins.length > 0) {
    app.use('/graphql', cors({ origin: settings.corsOrigins, methods: 'GET,POST', maxAge: 600 }));
  }
  app.all('/graphql', await graphqlOverHttp(api));
  return graphqlOverSockets(api, server);
}

function mountProbes(
  app: Express,
  { isReady, metrics }: ServerOptions,
  departure: Departure,
): void {
  app.get('/health/live', (_request, response) => {
    response.json({ status: 'live' });
  });
  app.get('/health/ready', async (_request, response) => {
    const ready = !departure.hasBegun && (await isReady().catch(() => false));
    response.status(ready ? 200 : 503).json({ status: ready ? 'ready' : 'not ready' });
  });
  app.get('/metrics', async (_request, response) => {
    const text = await metrics.metrics();
    response.setHeader('Content-Type', metrics.contentType).end(text);
  });
}

/** Express's own handler would send the stack. */
function answerFailure(log: Log): ErrorRequestHandler {
  return (error: { status?: number }, _request, response, next) => {
    const status = error.status && error.status < 500 ? error.status : 500;
    if (status === 500) log.error({ err: error }, 'A request failed');
    if (response.headersSent) return next(new Error('A response failed part-way.'));
    response.status(status).type('text').send(STATUS_CODES[status]);
  };
}
