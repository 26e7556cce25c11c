import type { Request, RequestHandler, Response } from 'express';
import { invalid } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { Allowance } from './allowance.js';
import type { Api } from './api.js';
import { startApollo } from './apollo.js';
import { runBatch, runOperation, type Sent } from './http-operations.js';
import type { OperationReport } from './operation-report.js';
import { Operation } from './operation.js';
import { readAddress, readBody } from './read-request.js';
import { bodyLimitFor, measureJson, parseJson } from './request-json.js';

const JSON_TYPE = 'application/json; charset=utf-8';
const GRAPHQL_TYPE = 'application/graphql-response+json; charset=utf-8';
/**
 * Another site's form cannot post JSON, so requiring it stops forged requests behind a proxy that
 * adds tokens.
 */
const IS_JSON = /^application\/json\s*(;|$)/i;

const STATUS_BY_CODE: Record<string, number> = { UNAVAILABLE: 503, INTERNAL_SERVER_ERROR: 500 };

/** Checks a request, cheapest check first, and hands its operations to Apollo. */
export async function graphqlOverHttp(api: Api): Promise<RequestHandler> {
  const apollo = await startApollo(api);
  const { capacity, rateLimit } = api;

  return async (request, response) => {
    // The status that a refusal from the next check gets.
    let status = 405;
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
      capacity.checkQueue(subject);
      rateLimit.countRequest(subject);
      status = 415;
      if (!isGet && !IS_JSON.test(request.headers['content-type'] ?? '')) {
        throw invalid('Send the body as JSON, with "Content-Type: application/json".');
      }
      allowance = new Allowance(capacity, subject);
      let sent: Sent;
      if (isGet) {
        status = 400;
        sent = await readAddress(request, allowance);
      } else {
        status = 413;
        const json = await readBody(request, bodyLimitFor(caller), allowance);
        status = 400;
        await allowance.receive(await capacity.turns.runWhole(subject, () => measureJson(json)));
        sent = { body: await capacity.turns.runWhole(subject, () => parseJson(json)) };
      }
      const arrival = { api, caller, allowance, hasClientLeft: () => request.socket.destroyed };
      if (Array.isArray(sent.body)) {
        const reportFor = (index: number): OperationReport =>
          index === 0 ? report : api.startReport('http', request.headers.traceparent);
        return send(response, 200, await runBatch(apollo, arrival, sent.body, reportFor));
      }
      const answer = await runOperation(apollo, new Operation(arrival, report), sent);
      // Apollo gives 500 to whatever our hooks have refused.
      status = answer.status === 500 ? statusOfRefusal(request, report) : (answer.status ?? 200);
      if (status === 405) response.setHeader('Allow', 'POST');
      send(response, status, answer.json);
    } catch (error) {
      report.end([error]);
      status = STATUS_BY_CODE[report.code] ?? status;
      if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
      if (status === 405) response.setHeader('Allow', 'GET, POST');
      if (status === 429) response.setHeader('Retry-After', rateLimit.secondsToWait(subject));
      send(response, status, `${JSON.stringify({ errors: [api.formatError(error)] })}\n`);
    } finally {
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
function statusOfRefusal(request: Request, { code }: OperationReport): number {
  const asksForJson = request.headers.accept?.includes('application/json');
  return STATUS_BY_CODE[code] ?? (asksForJson && typeFor(request) === JSON_TYPE ? 200 : 400);
}

function send(response: Response, status: number, json: string): void {
  response.status(status).setHeader('Content-Type', typeFor(response.req));
  // A response contains one person's data, and is out of date at once.
  response.setHeader('Cache-Control', 'no-store').end(json);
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
