import type { EntityClass, FilterQuery, OrderDefinition } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Refusal } from '../../errors.js';
import { LIMITS } from '../../limits.js';
import { badInput } from '../checks.js';

export interface PageRequest {
  first: number;
  after?: string | null;
}

export interface Page<Row> {
  edges: { cursor: string; node: Row }[];
  nodes: Row[];
  pageInfo: {
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor: string | null;
    endCursor: string | null;
  };
}

interface Order<Row> {
  /** A unique whole number. The cursor is its value, so a page costs the same however deep it is. */
  key: keyof Row & string;
  direction: 'asc' | 'desc';
}

export async function findPage<Row extends object>(
  em: EntityManager,
  entity: EntityClass<Row>,
  conditions: FilterQuery<NoInfer<Row>>[],
  { first, after }: PageRequest,
  { key, direction }: Order<NoInfer<Row>> = { key: 'id' as keyof Row & string, direction: 'desc' },
): Promise<Page<Row>> {
  if (first < 0) throw badInput('first', 'must not be negative');
  if (first > LIMITS.pageSize) {
    throw new Refusal('LIMIT_EXCEEDED', `first may be ${LIMITS.pageSize} at most.`);
  }
  const resumes = typeof after === 'string';
  if (resumes && !/^\d{1,16}$/.test(after)) throw badInput('after', 'is not a cursor of this list');
  const beyond = resumes ? { [key]: { [direction === 'asc' ? '$gt' : '$lt']: Number(after) } } : {};
  const $and = [...conditions, beyond].filter((part) => Reflect.ownKeys(part as object).length > 0);
  const rows = await em.find(
    entity,
    { $and },
    {
      orderBy: { [key]: direction } as OrderDefinition<Row>,
      limit: first + 1,
    },
  );
  const nodes = rows.slice(0, first);
  const edges = nodes.map((node) => ({ cursor: String(Number(node[key])), node }));
  const pageInfo = {
    hasNextPage: rows.length > first,
    hasPreviousPage: resumes,
    startCursor: edges[0]?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  return { edges, nodes, pageInfo };
}
