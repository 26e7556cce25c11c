import type { EntityManager } from '@mikro-orm/postgresql';
import DataLoader from 'dataloader';
import type { Shares } from '../../concurrency/shares.js';
import type { Sql } from '../../database/connection.js';
import { outlastOutage } from '../../database/outage.js';
import type { WorkflowEngine } from '../../engine/engine.js';
import { readByKeys, type Unread } from '../../entities/portions.js';
import { LIMITS } from '../../input/limits.js';

export interface Sources {
  em: EntityManager;
  sql: Sql;
  engine: WorkflowEngine;
}

/** What a lookup's keys are the ids of. */
export type KeyKind = 'application' | 'assessment' | 'offering' | 'other';

/** One way to read many things by id at once. */
export interface Lookup<Value, Key = number> {
  keyedBy: KeyKind;
  fetch: (sources: Sources, keys: Key[]) => Promise<Map<Key, Value>>;
  /** The ids in a value that a query may go on to ask for. */
  leadsTo?: (value: Value) => [KeyKind, number | null][];
}

/** A reader does not check who may see what. Its callers must do that. */
export interface Reader {
  load<Value, Key>(lookup: Lookup<Value, Key>, key: Key): Promise<Value | undefined>;
}

/**
 * This is less than a worker's portion, because a response has reserved no memory for these rows when a
 * lookup fetches them.
 */
const PORTION_OF_LOOKUP_BYTES = 2 ** 20;

/** A lookup of rows that may be large. The statement gives one row for each of the keys in `$1`. */
export function inPortions<Row, Key extends number | string = number>(
  keyedBy: KeyKind,
  statement: string,
  key = 'id',
): Lookup<Row | Unread<Row>, Key> {
  const options = { key, maxBytes: PORTION_OF_LOOKUP_BYTES };
  return {
    keyedBy,
    fetch: ({ sql }, keys) => readByKeys<Row, Key>(sql, statement, [keys], options),
  };
}

export const rowByItself: Lookup<unknown, Unread<unknown>> = {
  keyedBy: 'other',
  async fetch(_sources, wanted) {
    const rows = new Map<Unread<unknown>, unknown>();
    for (const unread of wanted) rows.set(unread, await unread.read());
    return rows;
  },
};

/** A subject that asks for more keys than this in one tick gets queries of its own. */
const KEYS_IN_A_SHARED_QUERY = 10;

interface Wanted<Key> {
  subject: string;
  key: Key;
}

/**
 * The node's reader. Loads in one tick share a query, across requests too, and nothing is cached. A subject
 * who asks for many keys has them read a page at a time, on that subject's share of the connections, so that
 * other subjects do not wait.
 */
export class BatchingReader {
  private readonly loaders = new Map<unknown, DataLoader<Wanted<unknown>, unknown>>();

  constructor(
    private readonly sources: Sources,
    private readonly connections: Shares,
  ) {}

  for(subject: string): Reader {
    return {
      load: <Value, Key>(lookup: Lookup<Value, Key>, key: Key) =>
        this.loaderOf(lookup).load({ subject, key }) as Promise<Value | undefined>,
    };
  }

  private loaderOf<Value, Key>(lookup: Lookup<Value, Key>): DataLoader<Wanted<unknown>, unknown> {
    let loader = this.loaders.get(lookup);
    if (!loader) {
      loader = new DataLoader(
        (wanted) => Promise.resolve(this.fetch(lookup, wanted as Wanted<Key>[])),
        { cache: false, batchScheduleFn: setImmediate },
      );
      this.loaders.set(lookup, loader);
    }
    return loader;
  }

  /** Gives a promise for each key, so that none waits for a query other than its own. */
  private fetch<Value, Key>(lookup: Lookup<Value, Key>, wanted: Wanted<Key>[]): Promise<unknown>[] {
    type Query = Promise<Map<Key, Value>>;
    const fetch = async (keys: Key[]): Query => lookup.fetch(this.sources, keys);
    const queries = new Map<string, Map<Key, Query | undefined>>();
    for (const { subject, key } of wanted) {
      const own = queries.get(subject) ?? new Map<Key, Query | undefined>();
      queries.set(subject, own.set(key, undefined));
    }
    const sharedKeys = new Set<Key>();
    for (const [subject, own] of queries) {
      const keys = [...own.keys()];
      if (keys.length <= KEYS_IN_A_SHARED_QUERY)
        keys.splice(0).forEach((key) => sharedKeys.add(key));
      while (keys.length > 0) {
        const page = keys.splice(0, LIMITS.pageSize);
        const query = this.connections.withOne(subject, () => fetch(page));
        for (const key of page) own.set(key, query);
      }
    }
    let shared: Query | undefined;
    return wanted.map(({ subject, key }) => {
      const query = queries.get(subject)?.get(key) ?? (shared ??= fetch([...sharedKeys]));
      return query.then((found) => found.get(key));
    });
  }
}

/**
 * Serves one page of a subscription's events. The events are resolved one after another, so the first event
 * that needs a lookup fetches it for the whole page.
 */
export class PageReader implements Reader {
  private readonly expected = new Map<KeyKind, Set<number>>();
  private readonly fetched = new Map<unknown, Map<unknown, Promise<unknown>>>();

  constructor(
    private readonly reader: Reader,
    private readonly signal: AbortSignal,
    keys: [KeyKind, number | null][],
  ) {
    this.expect(keys);
  }

  load<Value, Key>(lookup: Lookup<Value, Key>, key: Key): Promise<Value | undefined> {
    // Large rows are not fetched ahead, since a page of them would not fit in memory.
    if ((lookup as unknown) === rowByItself) return this.fetch(lookup, key);
    const fetched = this.fetched.get(lookup) ?? new Map<unknown, Promise<unknown>>();
    this.fetched.set(lookup, fetched);
    if (!fetched.has(key)) {
      for (const each of [key, ...(this.expected.get(lookup.keyedBy) ?? [])]) {
        if (!fetched.has(each)) fetched.set(each, this.fetch(lookup, each as Key));
      }
    }
    return fetched.get(key) as Promise<Value | undefined>;
  }

  private fetch<Value, Key>(lookup: Lookup<Value, Key>, key: Key): Promise<Value | undefined> {
    // An error would cost the subscriber this event; waiting costs it only time.
    const value = outlastOutage(this.signal, () => this.reader.load(lookup, key));
    value.then(
      (found) => found !== undefined && this.expect(lookup.leadsTo?.(found) ?? []),
      () => undefined,
    );
    return value;
  }

  private expect(keys: [KeyKind, number | null][]): void {
    for (const [kind, key] of keys) {
      if (key !== null) this.expected.set(kind, (this.expected.get(kind) ?? new Set()).add(key));
    }
  }
}
