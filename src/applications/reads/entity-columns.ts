import type { EntityClass } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';

/** The columns that MikroORM would select for an entity, and how to take the entity from a row. */
export function columnsOf<Entity extends object>(
  em: EntityManager,
  entity: EntityClass<Entity>,
  table: string,
): { list: string; pick: (row: Record<string, unknown>) => Entity } {
  const columns = em
    .getMetadata(entity)
    .props.filter(({ lazy }) => !lazy)
    .map(({ name, fieldNames }) => ({ name, column: fieldNames[0], alias: `${table}.${name}` }));
  return {
    list: columns.map(({ column, alias }) => `${table}.${column} as "${alias}"`).join(),
    pick: (row) =>
      Object.fromEntries(columns.map(({ name, alias }) => [name, row[alias]])) as Entity,
  };
}
