import { BatchingReader } from '../applications/reads/reader.js';
import { readRecorder } from '../applications/reads/record-reads.js';
import { openSubmissions } from '../applications/submissions/submit-applications.js';
import { Shares } from '../concurrency/shares.js';
import { CONNECT_TIMEOUT_MS } from '../database/link.js';
import { apiSchema } from '../resolvers/build-schema.js';
import type { Context } from '../resolvers/context.js';
import type { Metered } from '../resolvers/response-size.js';
import { listen, type RunningServer, type ServerOptions } from '../server/server.js';
import { profileKeeper } from '../students/profiles.js';

/** Opens the node's port, with the GraphQL API on top of the node's parts. */
export function startApi(
  options: Omit<ServerOptions, 'schema' | 'createContext'>,
  parts: Omit<
    Context,
    'caller' | 'read' | 'submissions' | 'recordRead' | 'traceparent' | keyof Metered
  >,
): Promise<RunningServer> {
  const { database, dataKey, em, engine } = parts;
  // MikroORM's pool is half the size of the main one. A subject may use two fifths of it for lists, and as
  // much again for the lookups under them. The shares are separate because a list may wait for a lookup.
  const each = Math.max(1, Math.floor(options.settings.poolSize / 5));
  const forPages = new Shares({ each, patienceMs: CONNECT_TIMEOUT_MS });
  const forLookups = new Shares({ each, patienceMs: CONNECT_TIMEOUT_MS });
  const reader = new BatchingReader({ em, sql: database, engine }, forLookups);
  const keepProfile = profileKeeper(database, options.log);
  const submissions = openSubmissions(database, em, dataKey);
  const recordRead = readRecorder();
  return listen({
    ...options,
    schema: apiSchema(),
    createContext: (caller, meter, traceparent): Context => {
      keepProfile(caller);
      return {
        ...parts,
        caller,
        meter,
        submissions,
        recordRead,
        traceparent,
        database: database.for(caller.subject, traceparent),
        read: reader.for(caller.subject),
        readPage: (read) => forPages.withOne(caller.subject, read),
      };
    },
  });
}
