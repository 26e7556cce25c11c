import { invalid } from '../errors/errors.js';
import { hashIn, type PersistedQueries } from './persisted-queries.js';

/** One operation as a client asks for it. */
export interface OperationRequest {
  query: string;
  operationName?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
  /** What the client will call the query from now on. */
  hash?: string | undefined;
}

/** Checks the shape of what came by HTTP. On a socket, graphql-ws does that. */
export function operationIn(sent: unknown, persisted: PersistedQueries): OperationRequest {
  const fields = Object(sent) as Record<string, unknown>;
  const operationName = textIn(fields, 'operationName');
  const variables = objectIn(fields, 'variables');
  const given = textIn(fields, 'query');
  const extension = objectIn(fields, 'extensions')?.persistedQuery;
  const hash = extension ? hashIn(extension, given) : undefined;
  const query = given ?? (hash && persisted.find(hash));
  if (!query) throw invalid('Send the operation as text in "query".');
  return { query, operationName, variables, hash };
}

function textIn(fields: Record<string, unknown>, name: string): string | undefined {
  const value = fields[name] ?? undefined;
  if (value === undefined || typeof value === 'string') return value;
  throw invalid(`"${name}" must be text.`);
}

function objectIn(
  fields: Record<string, unknown>,
  name: string,
): Record<string, unknown> | undefined {
  const value = fields[name] ?? undefined;
  if (value === undefined) return undefined;
  if (typeof value === 'object' && !Array.isArray(value)) return value as Record<string, unknown>;
  throw invalid(`"${name}" must be an object.`);
}
