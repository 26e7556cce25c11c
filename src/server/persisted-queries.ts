import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { invalid } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';

/** Clients know this error by its message or by its code, and answer it with the query's text. */
export class QueryNotFound extends Error {
  readonly code = 'PERSISTED_QUERY_NOT_FOUND';
  override readonly message = 'PersistedQueryNotFound';
}

/** The hash in Apollo's `persistedQuery` extension, checked against the query if that came too. */
export function hashIn(extension: unknown, query: string | undefined): string {
  const { version, sha256Hash: hash } = Object(extension) as Record<string, unknown>;
  if (version !== 1 || typeof hash !== 'string' || !/^[0-9a-f]{64}$/.test(hash)) {
    throw invalid('"persistedQuery" needs "version": 1, and "sha256Hash" in lower-case hex.');
  }
  if (query !== undefined && hash !== createHash('sha256').update(query).digest('hex')) {
    throw invalid('"sha256Hash" is not the hash of "query".');
  }
  return hash;
}

/**
 * Queries by their hash. Nodes share nothing here: one that has not seen a query, or has
 * forgotten it, costs the client one more request.
 */
export class PersistedQueries {
  private readonly queries = new LRUCache<string, string>({
    max: LIMITS.persistedQueries,
    maxSize: LIMITS.persistedQueries * LIMITS.persistedQueryLength,
    maxEntrySize: LIMITS.persistedQueryLength,
    sizeCalculation: (query) => query.length,
  });

  find(hash: string): string {
    const query = this.queries.get(hash);
    if (query === undefined) throw new QueryNotFound();
    return query;
  }

  remember(hash: string, query: string): void {
    this.queries.set(hash, query);
  }
}
