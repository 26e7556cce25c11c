import { RawQueryFragment } from '@mikro-orm/core';
import type { EntityManager, Knex } from '@mikro-orm/postgresql';
import { isJsonObject } from '../values/json.js';
import type { SqlValue } from './round-trip.js';

export type BuildStatement = (em: EntityManager) => { getKnexQuery(): Knex.QueryBuilder };

/**
 * Returns a query builder's statement with its values as parameters. MikroORM itself would write them
 * into the text, and treats any object with a `__raw` property as SQL, even a student's answers.
 */
export function statementOf(
  em: EntityManager,
  build: BuildStatement,
): { text: string; values: SqlValue[] } {
  const knex = em.getKnex();
  const built = build(em).getKnexQuery().toSQL();
  const bindings = built.bindings.map((value) => {
    if (value instanceof RawQueryFragment) return knex.raw(value.sql);
    const isDocument = isJsonObject(value) && !(value instanceof Date) && !Buffer.isBuffer(value);
    return isDocument ? JSON.stringify(value) : value;
  });
  const { sql, bindings: values } = knex.raw(built.sql, bindings).toSQL().toNative();
  return { text: sql, values: values as SqlValue[] };
}
