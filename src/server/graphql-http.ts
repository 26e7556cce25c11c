import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import type { Request, RequestHandler } from 'express';
import { OperationTypeNode } from 'graphql';
import readRawBody, { type RawBodyError } from 'raw-body';
import type { Caller } from '../auth/caller.js';
import { invalid } from '../errors.js';
import type { Api } from './api.js';
import { bodyLimitFor, parseJson, tooLarge } from './request-json.js';

const STATUS_BY_CODE: Record<string, number> = { UNAVAILABLE: 503, INTERNAL_SERVER_ERROR: 500 };
const HEADERS_BY_STATUS: Record<number, Record<string, string>> = {
  401: { 'WWW-Authenticate': 'Bearer' },
  405: { Allow: 'POST' },
  429: { 'Retry-After': '1' },
};

/** Checks a request, cheapest check first, and hands it to Apollo. */
export async function graphqlOverHttp(api: Api): Promise<RequestHandler> {
  const execute = expressMiddleware(await startApollo(api), {
    context: ({ res }) => Promise.resolve(api.createContext(res.locals.caller as Caller)),
  });

  return async (request, response, next) => {
    // The status that a refusal from the next check gets.
    let status = 405;
    try {
      if (request.method !== 'POST') throw invalid('Send operations by POST.');
      status = 401;
      const caller = await api.authenticator.authenticate(request.headers.authorization);
      status = 429;
      api.countRequest(caller.subject);
      status = 413;
      const body = await readBody(request, bodyLimitFor(caller));
      status = 400;
      request.body = parseJson(body);
      if (
        api.admission.admit(request.body).operation.operation === OperationTypeNode.SUBSCRIPTION
      ) {
        throw invalid('Subscribe over a WebSocket, with graphql-ws.');
      }
      response.locals.caller = caller;
    } catch (error) {
      const refusal = api.formatError(error);
      status = STATUS_BY_CODE[refusal.extensions?.code as string] ?? status;
      response.status(status).set(HEADERS_BY_STATUS[status] ?? {});
      response.json({ errors: [refusal] });
      return;
    }
    await execute(request, response, next);
  };
}

async function startApollo(api: Api): Promise<ApolloServer<object>> {
  // Apollo skips parsing and validation when a request already has its document.
  const reuseDocument: ApolloServerPlugin<object> = {
    requestDidStart(context) {
      Object.assign(context, { document: api.admission.documentFor(context.request.query ?? '') });
      return Promise.resolve();
    },
  };
  const apollo = new ApolloServer<object>({
    schema: api.schema,
    logger: api.log,
    introspection: true,
    documentStore: null,
    persistedQueries: false,
    // A browser never adds the Authorization header by itself, so there is nothing to forge.
    csrfPrevention: false,
    stopOnTerminationSignals: false,
    includeStacktraceInErrorResponses: false,
    formatError: (_formatted, error) => api.formatError(error),
    plugins: [
      reuseDocument,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

/** Unlike Express's parsers, refuses at once instead of after the client has finished sending. */
async function readBody(request: Request, limit: number): Promise<Buffer> {
  try {
    return await readRawBody(request, { limit, length: request.headers['content-length'] });
  } catch (error) {
    // Some clients read no answer until they have sent everything.
    request.resume();
    const isTooLarge = (error as RawBodyError).type === 'entity.too.large';
    throw isTooLarge ? tooLarge(limit) : invalid('The body was cut short.');
  }
}
