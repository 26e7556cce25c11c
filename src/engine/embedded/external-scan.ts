import type { Sql } from '../../database/connection.js';
import type { SqlValue } from '../../database/round-trip.js';
import type { InstanceStatus } from '../../models/bpmn/protocol.js';
import { eachInstance, type StoredInstance } from './instances.js';

const CHUNK = 200;

/** How many instances one statement looks through at most, so that it ends soon however few match. */
const LONGEST_STRETCH = 12_800;

export interface Scan {
  ids?: number[] | undefined;
  status?: InstanceStatus | undefined;
  onlyWithIncident?: boolean;
  onlyOutsiders?: boolean;
  /** Leaves out instances that last changed before this time, in milliseconds since the epoch. */
  changedSince?: number | undefined;
  /** The instance's JSON must contain a text from each of these lists. */
  mentions?: string[][];
  descending?: boolean;
  /** The id to begin with. */
  from?: number | undefined;
}

/** Reads instances a chunk at a time, in the order of their starts, and yields each chunk's items. */
export async function* scanInstances<Item>(
  sql: Sql,
  scan: Scan,
  itemsOf: (instance: StoredInstance) => Item[],
): AsyncGenerator<Item[]> {
  let from = scan.from ?? (scan.descending ? Number.MAX_SAFE_INTEGER : 0);
  for (let length = CHUNK; ; length = Math.min(4 * length, LONGEST_STRETCH)) {
    const { ids, count, lastId } = await findInStretch(sql, scan, from, length);
    do {
      const items: Item[][] = [];
      for await (const instance of eachInstance(sql, ids.splice(0, CHUNK)))
        items.push(itemsOf(instance));
      yield items.flat();
    } while (ids.length > 0);
    if (count < length) return;
    from = lastId + (scan.descending ? -1 : 1);
  }
}

interface Stretch {
  /** The ids of the instances in the stretch that match the scan. */
  ids: number[];
  count: number;
  lastId: number;
}

async function findInStretch(sql: Sql, scan: Scan, from: number, length: number): Promise<Stretch> {
  const { ids, status, changedSince, mentions = [], descending } = scan;
  const values: SqlValue[] = [from, length];
  const given = (value: SqlValue): string => `$${values.push(value)}`;
  // The status is a literal and not a parameter, so that the statement's generic plan can use a
  // partial index.
  const indexed = [
    descending ? 'id <= $1' : 'id >= $1',
    ...(ids ? [`id = any(${given(ids)})`] : []),
    ...(status ? [`status = '${status}'`] : []),
    ...(scan.onlyWithIncident ? ['has_incident'] : []),
    ...(scan.onlyOutsiders ? ['business_id is null'] : []),
  ];
  const tests = mentions.map(
    (texts) =>
      `exists (select from unnest(${given(texts)}::text[]) as text where strpos(document, text) > 0)`,
  );
  if (changedSince !== undefined)
    tests.unshift(
      `date_part('epoch', greatest(started_at, updated_at)) * 1000 + 1 >= ${given(changedSince)}`,
    );
  const order = `order by id ${descending ? 'desc' : ''}`;
  const [stretch = { ids: [], count: 0, lastId: 0 }] = await sql.query<Stretch>(
    `select coalesce(json_agg(id ${order}) filter (where ${tests.join(' and ') || 'true'}), '[]') as ids,
            count(*), ${descending ? 'min' : 'max'}(id) as last_id
     from (select * from aq.workflow_instances where ${indexed.join(' and ')} ${order} limit $2) as stretch`,
    values,
  );
  return stretch;
}
