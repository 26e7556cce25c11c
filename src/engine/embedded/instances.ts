import type { Sql } from '../../database/connection.js';
import { jsonLines, sameKey, splitLines } from '../../database/row-lists.js';
import type { Transaction } from '../../database/transaction.js';
import type { InstanceStatus } from '../../models/bpmn/protocol.js';
import type { InstanceState } from '../../models/bpmn/state.js';
import type { Journal } from '../../models/runs/journal.js';
import type { JsonObject } from '../../values/json.js';

/** How much instance state one statement reads or writes, give or take one instance. */
export const PORTION_BYTES = 16_000_000;

/** A root process instance, with every process that it has called. */
export interface Instance {
  id: number;
  /** Zero until it is stored. */
  version: number;
  processKey: number;
  /** The id of the assessment that it runs. Null for an instance that the service did not start for one. */
  businessId: number | null;
  bulk: boolean;
  status: InstanceStatus;
  hasIncident: boolean;
  correlationKey: string | null;
  state: InstanceState;
  /** The latest activities: element, node and time. */
  trail: [string, string, number][];
  /** For an assessment's instance, what the process that it last called has done. */
  journal?: Journal | undefined;
}

export interface StoredInstance extends Instance {
  startedAt: Date;
  updatedAt: Date;
}

type Document = Pick<Instance, 'state' | 'trail' | 'journal'>;
type Row = Omit<StoredInstance, keyof Document> & { document: string };

/**
 * With `lock` the rows are locked, so saving them later in the transaction cannot meet a version conflict.
 */
export async function loadInstances(
  sql: Sql,
  ids: number[],
  lock = false,
): Promise<Map<number, StoredInstance>> {
  if (ids.length === 0) return new Map();
  const rows = await sql.query<Row>(
    `select * from aq.workflow_instances where id = any($1) ${lock ? 'order by id for update' : ''}`,
    [ids],
  );
  return new Map(rows.map((row) => [row.id, instanceOf(row)]));
}

/**
 * Loads as many instances as fit in one portion, and at least one, since each may take megabytes.
 * The ids of the rest are in `left`.
 */
export async function loadPortion(
  sql: Sql,
  ids: number[],
  lock = false,
): Promise<{ loaded: StoredInstance[]; left: number[] }> {
  if (ids.length === 0) return { loaded: [], left: [] };
  const rows = await sql.query<Row>(
    `select id, version, process_key, business_id, bulk, status, has_incident, correlation_key,
            started_at, updated_at,
            case when sum(octet_length(document)) over (order by id) - octet_length(document) < $2
                 then document else '' end as document
     from (select * from aq.workflow_instances where id = any($1)
           order by id ${lock ? 'for update' : ''}) as found`,
    [ids, PORTION_BYTES],
  );
  return {
    loaded: rows.filter((row) => row.document !== '').map(instanceOf),
    left: rows.filter((row) => row.document === '').map((row) => row.id),
  };
}

/** Any number of instances, with one portion in memory at a time. */
export async function* eachInstance(sql: Sql, ids: number[]): AsyncGenerator<StoredInstance> {
  while (ids.length > 0) {
    const { loaded, left } = await loadPortion(sql, ids);
    yield* loaded;
    ids = left;
  }
}

function instanceOf({ document, ...row }: Row): StoredInstance {
  return { ...row, ...(JSON.parse(document) as Document) };
}

function documentOf({ businessId, status, state, trail, journal }: Instance): string {
  const isOwnAndDone = businessId !== null && status === 'completed';
  return JSON.stringify({
    state: isOwnAndDone ? withPlainVariables(state) : state,
    trail,
    journal,
  });
}

/**
 * Drops the variables that are objects or lists, since the assessment stores its inputs and result itself.
 */
function withPlainVariables(state: InstanceState): InstanceState {
  const plain = (variables: JsonObject = {}): JsonObject =>
    Object.fromEntries(Object.entries(variables).filter(([, value]) => typeof value !== 'object'));
  return {
    ...state,
    scopes: state.scopes.map((scope) => ({ ...scope, variables: plain(scope.variables) })),
  };
}

export async function newInstanceIds(sql: Sql, count: number): Promise<number[]> {
  const rows = await sql.query<{ id: number }>(
    `select nextval('aq.workflow_instances_id_seq') as id from generate_series(1, $1::int)`,
    [count],
  );
  return rows.map(({ id }) => id);
}

export function insertInstances(tx: Transaction, instances: Instance[]): void {
  tx.send(
    `insert into aq.workflow_instances
       (id, process_key, business_id, bulk, status, has_incident, correlation_key, document)
     overriding system value
     select * from unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::boolean[], $5::text[],
                          $6::boolean[], $7::text[], ${splitLines('$8')})`,
    [
      instances.map((instance) => instance.id),
      instances.map((instance) => instance.processKey),
      instances.map((instance) => instance.businessId),
      instances.map((instance) => instance.bulk),
      instances.map((instance) => instance.status),
      instances.map((instance) => instance.hasIncident),
      instances.map((instance) => instance.correlationKey),
      jsonLines(instances.map(documentOf)),
    ],
  );
  for (const instance of instances) instance.version++;
}

/** Fails the transaction with a conflict if any of them has changed since it was read. */
export function updateInstances(tx: Transaction, changed: Instance[]): void {
  const instances = changed.toSorted((a, b) => a.id - b.id);
  tx.send(
    `with saved as (
       update aq.workflow_instances as instance
       set status = given.status, has_incident = given.has_incident, document = given.document,
           version = given.version + 1, updated_at = now()
       from unnest($1::bigint[], $2::int[], $3::text[], $4::boolean[], ${splitLines('$5')})
         as given (id, version, status, has_incident, document)
       where ${sameKey('instance.id', 'given.id')} and instance.version = given.version
       returning 1
     )
     select aq.require(count(*) = cardinality($1), '40001', 'instance changed') from saved`,
    [
      instances.map((instance) => instance.id),
      instances.map((instance) => instance.version),
      instances.map((instance) => instance.status),
      instances.map((instance) => instance.hasIncident),
      jsonLines(instances.map(documentOf)),
    ],
  );
  for (const instance of instances) instance.version++;
}
