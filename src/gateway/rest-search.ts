import type { RequestHandler } from 'express';
import { z } from 'zod';
import type { Sql } from '../database/connection.js';
import type { Page } from '../engine/camunda/protocol.js';
import { scanInstances, type Scan } from '../engine/embedded/external-scan.js';
import { loadInstances, type StoredInstance } from '../engine/embedded/instances.js';
import { parseKey } from '../engine/embedded/keys.js';
import { invalid, Refusal } from '../errors/errors.js';
import { narrowScan } from './narrow-scan.js';
import { answering, isKey, parseBody } from './rest-requests.js';
import { condition, hasBound, isOrdered, meets, type Filter } from './search-filters.js';

const MAX_ITEMS = 10_000;
/** An item's place in a sort order: its value of each sorted field, and then its key to break ties. */
const position = z.object({
  values: z.array(z.union([z.string(), z.number(), z.null()])),
  key: z.string().refine(isKey),
});
type Position = z.output<typeof position>;

const cursor = z.string().transform((text, context) => {
  try {
    return position.parse(JSON.parse(Buffer.from(text, 'base64').toString()));
  } catch {
    context.addIssue('is not a cursor of this gateway');
    return z.NEVER;
  }
});
const order = z
  .string()
  .regex(/^(asc|desc)$/i)
  .default('ASC');
const searchRequest = z.strictObject({
  filter: z.record(z.string(), condition).default({}),
  sort: z.array(z.object({ field: z.string(), order })).default([]),
  page: z
    .strictObject({
      from: z.int().min(0).max(MAX_ITEMS).default(0),
      limit: z.int().min(0).max(MAX_ITEMS).default(100),
      after: cursor.optional(),
    })
    .prefault({}),
});
type SearchRequest = z.output<typeof searchRequest>;

type Field<Item> = keyof Item & string;

/** One kind of thing that can be searched for. */
export type Searchable<Item> = {
  noun: string;
  keyField: Field<Item>;
  /** A list field is filtered by its name in the singular: `candidateGroup` for `candidateGroups`. */
  filters: (
    | Field<Item>
    | (Field<Item> extends infer Each ? (Each extends `${infer One}s` ? One : never) : never)
  )[];
  /** A field that sorts in the same order as the keys, so that sorting by it is as cheap. */
  followsKey?: Field<Item>;
  /** To sort by one of these, every match has to be read. */
  sorts?: Field<Item>[];
  scan?: Scan;
  itemsOf?: (instance: StoredInstance) => Item[];
  /** Takes the place of `itemsOf`, for items that are not stored in an instance. */
  read?: (sql: Sql, filter: Filter) => Promise<Item[]>;
};

export async function findItem<Item>(sql: Sql, kind: Searchable<Item>, key: string): Promise<Item> {
  const { instanceId } = parseKey(key);
  const instance = (await loadInstances(sql, [instanceId])).get(instanceId);
  const item = instance && kind.itemsOf?.(instance).find((each) => each[kind.keyField] === key);
  if (!item) throw new Refusal('NOT_FOUND', `There is no ${kind.noun} with the key ${key}.`);
  return item;
}

/** `kindFor` is given the key in the path. */
export function searching<Item>(
  sql: Sql,
  kindFor: (key: string) => Promise<Searchable<Item>> | Searchable<Item>,
): RequestHandler {
  return answering(async ({ request, key, call }) => {
    const kind = await kindFor(key);
    return search(sql, kind, parseSearch(kind, request.body), () => call.client.hasLeft());
  });
}

/** A search that is sorted by key stops once its page is full, so its total may count only some matches. */
async function search<Item>(
  sql: Sql,
  kind: Searchable<Item>,
  { filter, sort, page }: SearchRequest,
  isAbandoned: () => boolean,
): Promise<Page<Item>> {
  const valueOf = (item: Item, field: string): unknown =>
    item[field as Field<Item>] ?? item[`${field}s` as Field<Item>];
  const beforeKey = sort.findIndex(({ field }) => !kind.sorts?.includes(field as Field<Item>));
  const sorts = beforeKey < 0 ? sort : sort.slice(0, beforeKey);
  const signs = [...sorts, sort[beforeKey] ?? sort.at(-1)].map((each) =>
    each?.order.toUpperCase() === 'DESC' ? -1 : 1,
  );
  const positionOf = (item: Item): Position => ({
    values: sorts.map(({ field }) => (valueOf(item, field) ?? null) as Position['values'][0]),
    key: String(item[kind.keyField]),
  });
  const isWanted = (item: Item): boolean =>
    (!page.after || compare(positionOf(item), page.after, signs) > 0) &&
    Object.entries(filter).every(([field, wanted]) => meets(valueOf(item, field), wanted));

  const isByKey = sorts.length === 0;
  const scan: Scan = {
    ...narrowScan(filter),
    descending: signs.at(-1) === -1,
    from: isByKey && page.after ? parseKey(page.after.key).instanceId : undefined,
    ...kind.scan,
  };
  const chunks = kind.read
    ? [(await kind.read(sql, filter)).filter(isWanted)]
    : scanInstances(sql, scan, (instance) => kind.itemsOf?.(instance).filter(isWanted) ?? []);
  const wanted = page.from + page.limit;
  let first: Item[] = [];
  let totalItems = 0;
  let hasMoreTotalItems = false;
  for await (const matching of chunks) {
    hasMoreTotalItems = isByKey && totalItems >= wanted && matching.length > 0;
    if (hasMoreTotalItems || isAbandoned()) break;
    totalItems += matching.length;
    first = first
      .concat(matching)
      .sort((a, b) => compare(positionOf(a), positionOf(b), signs))
      .slice(0, wanted);
  }
  const items = first.slice(page.from);
  const [startCursor, endCursor] = [items[0], items.at(-1)].map(
    (item) => item && Buffer.from(JSON.stringify(positionOf(item))).toString('base64'),
  );
  return { items, page: { totalItems, hasMoreTotalItems, startCursor, endCursor } };
}

/** An item that lacks a value sorts last, in either direction. */
function compare(a: Position, b: Position, signs: number[]): number {
  for (const [index, left] of a.values.entries()) {
    const right = b.values[index] ?? null;
    if (left === right) continue;
    if (left === null || right === null) return left === null ? 1 : -1;
    return (left < right ? -1 : 1) * (signs[index] ?? 1);
  }
  return Number(BigInt(a.key) - BigInt(b.key)) * (signs.at(-1) ?? 1);
}

/** Refuses a filter or a sort that is not supported, since ignoring it would give a wrong result. */
function parseSearch<Item>(kind: Searchable<Item>, body: unknown): SearchRequest {
  const { filters, keyField, followsKey, sorts = [] } = kind;
  const parsed = parseBody(searchRequest, body);
  for (const [field, wanted] of Object.entries(parsed.filter)) {
    if (!(filters as string[]).includes(field))
      throw invalid(`Cannot filter by ${field}, only by ${filters.join(', ')}.`);
    if (hasBound(wanted) && !isOrdered(field))
      throw invalid(`${field} is no date or number, so it takes none of $gt, $gte, $lt and $lte.`);
  }
  const sortable: string[] = [keyField, ...(followsKey ? [followsKey] : []), ...sorts];
  if (parsed.sort.some(({ field }) => !sortable.includes(field)))
    throw invalid(`Can sort only by ${sortable.join(', ')}.`);
  return parsed;
}
