import type { EntityClass } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Sql } from '../../database/connection.js';

/** The columns that MikroORM would select for an entity, and how to take the entity from a row. */
export function columnsOf<Entity extends object>(
  em: EntityManager,
  entity: EntityClass<Entity>,
  table: string,
  prefix = `${table}.`,
): { list: string; pick: (row: Record<string, unknown>) => Entity } {
  const columns = em
    .getMetadata(entity)
    .props.filter(({ lazy }) => !lazy)
    .map(({ name, fieldNames }) => ({ name, column: fieldNames[0], alias: prefix + name }));
  return {
    list: columns.map(({ column, alias }) => `${table}.${column} as "${alias}"`).join(),
    pick: (row) =>
      Object.fromEntries(columns.map(({ name, alias }) => [name, row[alias]])) as Entity,
  };
}

const readsById = new WeakMap<object, string>();

/**
 * Reads entities by id. Nearly every response needs this, so it uses a prepared statement, which takes a
 * fraction of the query builder's time.
 */
export async function readEntities<Entity extends { id: number }>(
  em: EntityManager,
  sql: Sql,
  entity: EntityClass<Entity>,
  ids: number[],
): Promise<Map<number, Entity>> {
  let statement = readsById.get(entity);
  if (!statement) {
    const { tableName } = em.getMetadata(entity);
    const { list } = columnsOf(em, entity, tableName, '');
    readsById.set(entity, (statement = `select ${list} from aq.${tableName} where id = any($1)`));
  }
  const rows = await sql.query<Entity>(statement, [ids]);
  return new Map(rows.map((row) => [row.id, row]));
}
