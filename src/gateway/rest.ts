import { createServer, STATUS_CODES } from 'node:http';
import express, { type ErrorRequestHandler, type Request, type Response } from 'express';
import { isLoopback } from '../addresses.js';
import type {
  ElementInstanceItem,
  IncidentItem,
  JobItem,
  ProcessInstanceItem,
} from '../engine/camunda/protocol.js';
import { loadInstances } from '../engine/embedded/instances.js';
import { parseKey } from '../engine/embedded/keys.js';
import { readResource } from '../engine/resources.js';
import { invalid, Refusal } from '../errors.js';
import { refuseChangingNumbers } from '../exact-numbers.js';
import { LIMITS } from '../limits.js';
import type { Backend, Listener } from './backend.js';
import { type CallFailure, describeFailure, ProtocolError } from './failures.js';
import { elementInstancesOf, incidentsOf, jobsOf, processInstancesOf } from './rest-items.js';
import { KEY, search, type Searchable } from './rest-search.js';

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

const SHARED_FILTERS = [
  'processInstanceKey',
  'processDefinitionKey',
  'processDefinitionId',
  'state',
  'tenantId',
] as const;
const PROCESS_INSTANCES: Searchable<ProcessInstanceItem> = {
  itemsOf: processInstancesOf,
  keyField: 'processInstanceKey',
  filters: [
    ...SHARED_FILTERS,
    'processDefinitionVersion',
    'parentProcessInstanceKey',
    'parentElementInstanceKey',
    'hasIncident',
  ],
};
const INCIDENTS: Searchable<IncidentItem> = {
  itemsOf: incidentsOf,
  keyField: 'incidentKey',
  filters: [
    ...SHARED_FILTERS,
    'incidentKey',
    'jobKey',
    'elementInstanceKey',
    'elementId',
    'errorType',
    'errorMessage',
  ],
  scan: { onlyWithIncident: true },
};
const ELEMENT_INSTANCES: Searchable<ElementInstanceItem> = {
  itemsOf: elementInstancesOf,
  keyField: 'elementInstanceKey',
  filters: [...SHARED_FILTERS, 'elementInstanceKey', 'elementId', 'hasIncident'],
  scan: { onlyActive: true },
};

const JOBS: Searchable<JobItem> = {
  itemsOf: jobsOf,
  keyField: 'jobKey',
  filters: [...SHARED_FILTERS, 'jobKey', 'type', 'elementInstanceKey', 'elementId', 'endTime'],
  scan: { onlyActive: true },
};

export function restListener(backend: Backend): Listener {
  const app = express().disable('etag').disable('x-powered-by');
  app.use(async (request, _response, next) => {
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
    await backend.admit(request.headers.authorization);
    next();
  });
  app.use(
    express.json({
      limit: LIMITS.bodyBytes,
      type: () => true,
      verify: (_request, _response, body) => refuseChangingNumbers(body),
    }),
    refuseBody,
  );
  app.use('/v2', routes(backend));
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

function routes({ runtime: { database, catalog }, commands, topology }: Backend): express.Router {
  async function find(key: string): Promise<ProcessInstanceItem> {
    const { instanceId } = parseKey(key);
    const instance = (await loadInstances(database, [instanceId])).get(instanceId);
    const item =
      instance && processInstancesOf(instance).find((each) => each.processInstanceKey === key);
    if (!item) throw new Refusal('NOT_FOUND', `There is no process instance with the key ${key}.`);
    return item;
  }
  const searching =
    <Item>(kind: Searchable<Item>) =>
    async (request: Request, response: Response): Promise<void> => {
      response.json(await search(database, kind, request.body, () => response.closed));
    };

  return express
    .Router()
    .param('key', (_request, _response, next, key: string) =>
      next(KEY.test(key) ? undefined : invalid('A key is made of digits.')),
    )
    .get(
      '/topology',
      (_request, response) => void response.json(topology({ role: 'leader', health: 'healthy' })),
    )
    .post('/process-instances/search', searching(PROCESS_INSTANCES))
    .post('/incidents/search', searching(INCIDENTS))
    .post('/element-instances/search', searching(ELEMENT_INSTANCES))
    .post('/jobs/search', searching(JOBS))
    .get(
      '/process-instances/:key',
      async ({ params }, response) => void response.json(await find(params.key)),
    )
    .post('/process-instances/:key/cancellation', async ({ params }, response) => {
      await commands.cancel(params.key);
      response.status(204).end();
    })
    .post('/process-instances/:key/incidents/search', async (request, response) => {
      await find(request.params.key);
      const { instanceId, localId } = parseKey(request.params.key);
      const itemsOf: typeof INCIDENTS.itemsOf = (instance) => incidentsOf(instance, localId);
      await searching({ ...INCIDENTS, itemsOf, scan: { ids: [instanceId] } })(request, response);
    })
    .get('/process-definitions/:key/xml', async ({ params: { key } }, response) => {
      await catalog.refresh();
      const definition = catalog.findByKey(Number(key));
      if (definition?.kind !== 'process')
        throw new Refusal('NOT_FOUND', `There is no process with the key ${key}.`);
      response.type('text/xml').send((await readResource(database, definition.resourceId)).xml);
    });
}

/** The parser's own message quotes the text. */
const refuseBody: ErrorRequestHandler = (error: { type?: unknown }, _request, _response, next) => {
  if (error.type === 'entity.too.large')
    next(new Refusal('LIMIT_EXCEEDED', `The request is larger than ${LIMITS.bodyBytes} bytes.`));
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
      title: STATUS_CODES[status],
      status,
      detail: message,
      instance: request.path,
    };
    response.status(status).type('application/problem+json').json(problem);
  };
}
