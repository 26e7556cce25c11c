import type { Sql } from '../../database/connection.js';
import { eachInstance, type StoredInstance } from './instances.js';

const CHUNK = 200;

export interface Scan {
  ids?: number[] | undefined;
  onlyActive: boolean;
  onlyWithIncident: boolean;
  onlyOutsiders?: boolean;
  descending: boolean;
  /** The id to begin with. */
  from?: number | undefined;
}

/** Reads instances a chunk at a time, in the order of their starts, and yields each chunk's items. */
export async function* scanInstances<Item>(
  sql: Sql,
  scan: Scan,
  itemsOf: (instance: StoredInstance) => Item[],
): AsyncGenerator<Item[]> {
  const { ids, onlyActive, onlyWithIncident, descending } = scan;
  const conditions = [
    descending ? 'id <= $1' : 'id >= $1',
    ...(ids ? ['id = any($2)'] : []),
    ...(onlyActive ? ["status = 'active'"] : []),
    ...(onlyWithIncident ? ['has_incident'] : []),
    ...(scan.onlyOutsiders ? ['business_id is null'] : []),
  ];
  const statement = `select id from aq.workflow_instances where ${conditions.join(' and ')}
                     order by id ${descending ? 'desc' : ''} limit ${CHUNK}`;
  for (let from = scan.from ?? (descending ? Number.MAX_SAFE_INTEGER : 0); ;) {
    const rows = await sql.query<{ id: number }>(statement, ids ? [from, ids] : [from]);
    const items: Item[][] = [];
    const chunk = rows.map(({ id }) => id);
    for await (const instance of eachInstance(sql, chunk)) items.push(itemsOf(instance));
    yield items.flat();
    const last = rows[CHUNK - 1];
    if (!last) return;
    from = last.id + (descending ? -1 : 1);
  }
}
