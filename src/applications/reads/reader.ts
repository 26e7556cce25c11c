import type { EntityManager } from '@mikro-orm/postgresql';
import DataLoader from 'dataloader';
import type { Sql } from '../../database/connection.js';
import { outlastOutage } from '../../database/outage.js';
import type { WorkflowEngine } from '../../engine/engine.js';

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

/** Reads with no regard to who may see what: that is for its callers. */
export interface Reader {
  load<Value, Key>(lookup: Lookup<Value, Key>, key: Key): Promise<Value | undefined>;
}

/** The node's reader. Loads in one tick share a query, across requests too, and nothing is cached. */
export class BatchingReader implements Reader {
  private readonly loaders = new Map<unknown, DataLoader<unknown, unknown>>();

  constructor(private readonly sources: Sources) {}

  load<Value, Key>(lookup: Lookup<Value, Key>, key: Key): Promise<Value | undefined> {
    let loader = this.loaders.get(lookup);
    if (!loader) {
      const fetch = async (keys: readonly unknown[]): Promise<unknown[]> => {
        const found = await lookup.fetch(this.sources, [...new Set(keys as Key[])]);
        return keys.map((each) => found.get(each as Key));
      };
      loader = new DataLoader(fetch, { cache: false, batchScheduleFn: setImmediate });
      this.loaders.set(lookup, loader);
    }
    return loader.load(key) as Promise<Value | undefined>;
  }
}

/**
 * Serves one page of a subscription. Its events are resolved one after another, so the first to
 * need something fetches it for them all.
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
