import type { Sql } from '../../database/connection.js';
import { loadInstances, type StoredInstance } from './instances.js';

const CHUNK = 200;

export interface Scan {
  ids?: number[] | undefined;
  onlyActive: boolean;
  onlyWithIncident: boolean;
  descending: boolean;
  /** The id to begin with. */
  from?: number | undefined;
}

/** Reads instances in the order in which they were started, a chunk at a time. */
export async function* scanInstances(sql: Sql, scan: Scan): AsyncGenerator<StoredInstance[]> {
  const { ids, onlyActive, onlyWithIncident, descending } = scan;
  const conditions = [
    descending ? 'id <= $1' : 'id >= $1',
    ...(ids ? ['id = any($2)'] : []),
    ...(onlyActive ? ["status = 'active'"] : []),
    ...(onlyWithIncident ? ['has_incident'] : []),
  ];
  const statement = `select id from aq.workflow_instances where ${conditions.join(' and ')}
                     order by id ${descending ? 'desc' : ''} limit ${CHUNK}`;
  for (let from = scan.from ?? (descending ? Number.MAX_SAFE_INTEGER : 0); ;) {
    const rows = await sql.query<{ id: number }>(statement, ids ? [from, ids] : [from]);
    const instances = await loadInstances(
      sql,
      rows.map(({ id }) => id),
    );
    yield rows.flatMap(({ id }) => instances.get(id) ?? []);
    const last = rows[CHUNK - 1];
    if (!last) return;
    from = last.id + (descending ? -1 : 1);
  }
}
