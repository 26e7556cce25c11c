import { createServer, STATUS_CODES } from 'node:http';
import express, { type ErrorRequestHandler } from 'express';
import { invalid, Refusal } from '../errors/errors.js';
import { refuseChangingNumbers } from '../input/exact-numbers.js';
import { isLoopback } from '../settings/addresses.js';
import type { Backend, Listener } from './backend.js';
import { describeFailure, ProtocolError, REJECTIONS, type CallFailure } from './failures.js';
import { OpenCall, type Client } from './open-call.js';
import { MAX_MESSAGE_BYTES } from './requests.js';
import { commandRoutes } from './rest-commands.js';
import { queryRoutes } from './rest-queries.js';
import { taskRoutes } from './rest-tasks.js';

const HTTP_STATUSES: Record<CallFailure['code'], number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  STALE_CURSOR: 409,
  INVALID_STATE: 409,
  LIMIT_EXCEEDED: 413,
  INTERNAL: 500,
  UNIMPLEMENTED: 501,
  UNAVAILABLE: 503,
  BUSY: 503,
  TIMED_OUT: 504,
};

export function restListener(backend: Backend): Listener {
  const app = express().disable('etag').disable('x-powered-by');
  app.use(async (request, response, next) => {
    // Without tokens, nothing else would keep out a web page that is open on this machine.
    const isFromElsewhere =
      request.headers.origin !== undefined ||
      !isLoopback(String(request.hostname).replace(/^\[|\]$/g, ''));
    if (!backend.asksForToken && isFromElsewhere) {
      throw new Refusal(
        'FORBIDDEN',
        'With GATEWAY_AUTH=none, only programs on this machine may call.',
      );
    }
    const callName = request.path.replace(/\/\d+(?=\/|$)/, '/{key}');
    const admitted = await backend.admit(callName, request.headers.authorization);
    const client: Client = {
      hasLeft: () => response.closed,
      onLeaving: (listener) => response.once('close', listener),
    };
    response.locals.call = new OpenCall(client, backend.stopping, admitted);
    // A poll that ends as the node stops would otherwise leave its connection open, and delay the stop.
    response.once('finish', () => backend.stopping.aborted && request.socket.end());
    next();
  });
  app.use('/v2/deployments', express.raw({ limit: MAX_MESSAGE_BYTES, type: () => true }));
  app.use(
    express.json({
      limit: MAX_MESSAGE_BYTES,
      type: () => true,
      verify: (_request, _response, body) => refuseChangingNumbers(body),
    }),
    refuseBody,
  );
  app.use('/v2', commandRoutes(backend), taskRoutes(backend), queryRoutes(backend));
  app.use(() => {
    // Not 404, which clients take to mean that the thing they named does not exist.
    throw new ProtocolError('UNIMPLEMENTED', 'This gateway does not have that call.');
  });
  app.use(problemReporter(backend));
  const server = createServer(app);
  return {
    server,
    drain: () => new Promise((resolve) => server.close(() => resolve())),
    drop: () => server.closeAllConnections(),
  };
}

/** Replaces the body parser's errors, whose messages quote the request. */
const refuseBody: ErrorRequestHandler = (error: { type?: unknown }, _request, _response, next) => {
  if (error.type === 'entity.too.large')
    next(new Refusal('LIMIT_EXCEEDED', `The request is larger than ${MAX_MESSAGE_BYTES} bytes.`));
  else
    next(
      error.type === undefined || error instanceof Refusal
        ? error
        : invalid('The request is not a JSON object.'),
    );
};

function problemReporter({ log }: Backend): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const { code, message } = describeFailure(
      error instanceof URIError ? invalid('The path is malformed.') : error,
      log,
    );
    const status = HTTP_STATUSES[code];
    const problem = {
      type: 'about:blank',
      title: code === 'BUSY' ? 'RESOURCE_EXHAUSTED' : (REJECTIONS[code] ?? STATUS_CODES[status]),
      status,
      detail: message,
      instance: request.path,
    };
    response.status(status).type('application/problem+json').json(problem);
  };
}
