import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { InMemoryLRUCache } from '@apollo/utils.keyvaluecache';
import { invalid } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import type { Api } from './api.js';
import type { Operation } from './operation.js';

interface Running {
  operation: Operation;
}

export type Apollo = ApolloServer<Running>;

const operationSteps: GraphQLRequestListener<Running> = {
  async didResolveSource(context) {
    const { operation } = context.contextValue;
    await operation.admit({ ...context.request, query: context.source });
    // Sockets need the same checks and cache, so Apollo is given the document that passed them.
    Object.assign(context, { document: operation.admitted.document });
  },
  async didResolveOperation({ contextValue }) {
    const { operation } = contextValue;
    if (operation.isSubscription) throw invalid('Subscribe over a WebSocket, with graphql-ws.');
    Object.assign(contextValue, await operation.start());
  },
  didEncounterErrors: ({ contextValue, errors }) =>
    Promise.resolve(contextValue.operation.report.noteErrors(errors)),
};

const limits: ApolloServerPlugin<Running> = {
  requestDidStart({ request }) {
    const persisted = request.extensions?.persistedQuery as { sha256Hash?: unknown } | undefined;
    if (persisted && typeof persisted.sha256Hash !== 'string') {
      throw invalid('"persistedQuery" needs "sha256Hash" as text.');
    }
    return Promise.resolve(operationSteps);
  },
  // Apollo would turn a refusal from an early hook into "Internal server error".
  unexpectedErrorProcessingRequest: ({ error }) => Promise.reject(error),
};

/** Apollo reads an HTTP operation's parameters, keeps persisted queries, executes and encodes. */
export async function startApollo(api: Api): Promise<Apollo> {
  const persistedQueries = new InMemoryLRUCache<string>({
    max: LIMITS.persistedQueries,
    maxEntrySize: LIMITS.persistedQueryLength,
  });
  const apollo = new ApolloServer<Running>({
    schema: api.schema,
    logger: api.log,
    introspection: true,
    documentStore: null,
    persistedQueries: { cache: persistedQueries },
    // A browser never adds the Authorization header by itself, so another site can forge nothing.
    csrfPrevention: false,
    stopOnTerminationSignals: false,
    includeStacktraceInErrorResponses: false,
    formatError: (_formatted, error) => api.formatError(error),
    plugins: [
      limits,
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
