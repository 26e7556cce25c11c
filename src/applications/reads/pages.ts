import type { EntityClass, FilterQuery, OrderDefinition } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Refusal } from '../../errors/errors.js';
import { badInput } from '../../input/checks.js';
import { LIMITS } from '../../input/limits.js';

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
  request: PageRequest,
  { key, direction }: Order<NoInfer<Row>> = { key: 'id' as keyof Row & string, direction: 'desc' },
): Promise<Page<Row>> {
  const cursor = checkPageRequest(request);
  const beyond =
    cursor === undefined ? {} : { [key]: { [direction === 'asc' ? '$gt' : '$lt']: cursor } };
  const parts = [...conditions, beyond] as object[];
  const where = { $and: parts.filter((part) => Object.keys(part).length > 0) } as FilterQuery<Row>;
  const orderBy = { [key]: direction } as OrderDefinition<Row>;
  return pageOf(await em.find(entity, where, { orderBy, limit: request.first + 1 }), request, key);
}

/** Returns the key after which the page begins, if it has one. */
export function checkPageRequest({ first, after }: PageRequest): number | undefined {
  if (first < 0) throw badInput('first', 'must not be negative');
  if (first > LIMITS.pageSize) {
    throw new Refusal('LIMIT_EXCEEDED', `first may be ${LIMITS.pageSize} at most.`);
  }
  if (typeof after !== 'string') return undefined;
  if (!/^\d{1,16}$/.test(after)) throw badInput('after', 'is not a cursor of this list');
  return Number(after);
}

/** If another page follows, `rows` must contain more rows than were asked for. */
export function pageOf<Row>(rows: Row[], { first, after }: PageRequest, key: keyof Row): Page<Row> {
  const nodes = rows.slice(0, first);
  const edges = nodes.map((node) => ({ cursor: String(Number(node[key])), node }));
  const pageInfo = {
    hasNextPage: rows.length > first,
    hasPreviousPage: typeof after === 'string',
    startCursor: edges[0]?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  return { edges, nodes, pageInfo };
}
