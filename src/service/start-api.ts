import { BatchingReader } from '../applications/reads/reader.js';
import { buildApiSchema } from '../resolvers/build-schema.js';
import type { Context } from '../resolvers/context.js';
import { listen, type RunningServer, type ServerOptions } from '../server/server.js';

/** Opens the node's port, with the GraphQL API on top of the node's parts. */
export function startApi(
  options: Omit<ServerOptions, 'schema' | 'createContext'>,
  parts: Omit<Context, 'caller' | 'read'>,
): Promise<RunningServer> {
  const { database, em, engine } = parts;
  const read = new BatchingReader({ em, sql: database, engine });
  return listen({
    ...options,
    schema: buildApiSchema(),
    createContext: (caller): Context => ({ ...parts, caller, read }),
  });
}
