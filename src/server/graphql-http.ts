import type { Request, RequestHandler, Response } from 'express';
import { OperationTypeNode } from 'graphql';
import { invalid } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { Allowance } from './allowance.js';
import type { Api } from './api.js';
import { startApollo } from './apollo.js';
import { runBatch } from './http-batch.js';
import { HttpOperations } from './http-operations.js';
import type { OperationReport } from './operation-report.js';
import { operationIn } from './operation-request.js';
import { PersistedQueries } from './persisted-queries.js';
import { readAddress, readBody } from './read-request.js';
import { bodyLimitFor, measureJson, parseJson } from './request-json.js';

const JSON_TYPE = 'application/json; charset=utf-8';
const GRAPHQL_TYPE = 'application/graphql-response+json; charset=utf-8';
/** Another site's form can post any type but this, which matters behind a proxy that adds tokens. */
const IS_JSON = /^application\/json\s*(;|$)/i;

const STATUS_BY_CODE: Record<string, number> = {
  // It is a step in a conversation, and no failure.
  PERSISTED_QUERY_NOT_FOUND: 200,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
};

/**
 * Checks a request, cheapest check first, and runs it when there is room for it. A browser never
 * adds the Authorization header by itself, so another site can forge neither a GET nor a POST.
 */
export async function graphqlOverHttp(shared: Api): Promise<RequestHandler> {
  const api = { ...shared, apollo: await startApollo(shared), persisted: new PersistedQueries() };
  const { capacity, rateLimit } = api;

  return async (request, response) => {
    // The status and the media type that a refusal from the next check gets.
    let status = 405;
    let type = JSON_TYPE;
    let subject = '';
    let allowance: Allowance | undefined;
    const isGet = request.method === 'GET';
    const report = api.startReport('http', request.headers.traceparent);
    try {
      if (!isGet && request.method !== 'POST') throw invalid('Send operations by GET or POST.');
      status = 401;
      const caller = await api.authenticator.authenticate(request.headers.authorization);
      report.caller = caller;
      subject = caller.subject;
      status = 429;
      capacity.checkLine(subject);
      rateLimit.countRequest(subject);
      status = 415;
      if (!isGet && !IS_JSON.test(request.headers['content-type'] ?? '')) {
        throw invalid('Send the body as JSON, with "Content-Type: application/json".');
      }
      status = isGet ? 400 : 413;
      allowance = new Allowance(capacity, subject);
      const json = isGet
        ? readAddress(request)
        : await readBody(request, bodyLimitFor(caller), allowance);
      status = 400;
      await allowance.receive(await capacity.turns.runWhole(subject, () => measureJson(json)));
      const sent = await capacity.turns.runWhole(subject, () => parseJson(json));
      const operations = new HttpOperations(api, caller, allowance, () => request.socket.destroyed);
      if (Array.isArray(sent)) {
        const reportFor = (index: number): OperationReport =>
          index === 0
            ? report
            : Object.assign(api.startReport('http', request.headers.traceparent), { caller });
        return send(response, 200, typeFor(request), await runBatch(sent, operations, reportFor));
      }

      const asked = operationIn(sent, api.persisted);
      type = typeFor(request);
      if (expectsErrorsWith200(request, type)) status = 200;
      const admitted = await operations.admit(asked, report);
      if (isGet && admitted.operation.operation === OperationTypeNode.MUTATION) {
        status = 405;
        throw invalid('Send mutations by POST.');
      }
      const answer = await operations.execute(asked, admitted, report);
      if (answer) send(response, answer.status, type, JSON.stringify(answer.result));
    } catch (error) {
      report.noteErrors([error]);
      const refusal = api.formatError(error);
      status = STATUS_BY_CODE[refusal.extensions?.code as string] ?? status;
      if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
      if (status === 405) response.setHeader('Allow', isGet ? 'POST' : 'GET, POST');
      if (status === 429) response.setHeader('Retry-After', rateLimit.secondsToWait(subject));
      send(response, status, type, JSON.stringify({ errors: [refusal] }));
    } finally {
      report.end();
      if (allowance) releaseOnceRead(allowance, request, response);
    }
  };
}

function typeFor(request: Request): string {
  if (!request.headers.accept?.includes('graphql-response')) return JSON_TYPE;
  return request.accepts(JSON_TYPE, GRAPHQL_TYPE) || JSON_TYPE;
}

/**
 * By the GraphQL over HTTP specification, a client that asks for plain JSON reads an operation's
 * errors only under status 200. One that names no type, such as curl, is better served by a 400.
 */
function expectsErrorsWith200({ headers }: Request, type: string): boolean {
  return type === JSON_TYPE && Boolean(headers.accept?.includes('application/json'));
}

function send(response: Response, status: number, type: string, json: string): void {
  response.statusCode = status;
  // An answer holds one person's data, and is out of date at once.
  response.setHeader('Content-Type', type).setHeader('Cache-Control', 'no-store').end(`${json}\n`);
}

function releaseOnceRead(allowance: Allowance, { socket }: Request, response: Response): void {
  if (socket.destroyed || response.writableFinished) return allowance.release();
  allowance.answered();
  const release = (): void => {
    socket.off('close', release);
    allowance.release();
  };
  response.setTimeout(LIMITS.stalledMs).once('close', release);
  // A pipelined response that never gets its turn does not report its end.
  socket.setMaxListeners(0).once('close', release);
}
