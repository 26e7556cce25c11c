import { z } from 'zod';
import type { Sql } from '../database/connection.js';
import type { Page } from '../engine/camunda/protocol.js';
import { type Scan, scanInstances } from '../engine/embedded/external-scan.js';
import type { StoredInstance } from '../engine/embedded/instances.js';
import { parseKey } from '../engine/embedded/keys.js';
import { invalid } from '../errors.js';

export const KEY = /^\d{1,19}$/;
const MAX_ITEMS = 10_000;
/** Filters on these say which instances to read. */
const INSTANCE_KEYS = [
  'processInstanceKey',
  'parentProcessInstanceKey',
  'parentElementInstanceKey',
  'elementInstanceKey',
  'incidentKey',
  'jobKey',
];

const value = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const values = z.array(value).transform((list) => new Set(list));
const operators = z
  .strictObject({
    $eq: value,
    $neq: value,
    $in: values,
    $notIn: values,
    $exists: z.boolean(),
    $gt: z.iso.datetime({ offset: true }),
  })
  .partial();
type Condition = z.output<typeof operators>;
const condition = z.union([value.transform(($eq): Condition => ({ $eq })), operators], {
  error: 'must be a value, or use $eq, $neq, $in, $notIn, $exists or, with a date, $gt',
});
const cursor = z
  .string()
  .transform((text) => Buffer.from(text, 'base64').toString())
  .pipe(z.string().regex(KEY, 'is not a cursor of this gateway'));
const searchRequest = z.strictObject({
  filter: z.record(z.string(), condition).default({}),
  sort: z
    .array(
      z.object({
        field: z.string(),
        order: z
          .string()
          .regex(/^(asc|desc)$/i)
          .default('ASC'),
      }),
    )
    .default([]),
  page: z
    .strictObject({
      from: z.int().min(0).max(MAX_ITEMS).default(0),
      limit: z.int().min(0).max(MAX_ITEMS).default(100),
      after: cursor.optional(),
    })
    .prefault({}),
});

/** One kind of thing that can be searched for. */
export interface Searchable<Item> {
  itemsOf: (instance: StoredInstance) => Item[];
  keyField: keyof Item & string;
  filters: (keyof Item & string)[];
  scan?: Partial<Scan>;
}

/** Items come in the order of their keys, and are counted only until the page is full. */
export async function search<Item>(
  sql: Sql,
  kind: Searchable<Item>,
  body: unknown,
  isAbandoned: () => boolean,
): Promise<Page<Item>> {
  const { filter, sort, page } = parseSearch(kind, body);
  const descending = sort[0]?.order.toUpperCase() === 'DESC';
  const keyOfItem = (item: Item): string => String(item[kind.keyField]);
  const compare = (a: string, b: string): number =>
    Number(BigInt(a) - BigInt(b)) * (descending ? -1 : 1);
  const isWanted = (item: Item): boolean =>
    (page.after === undefined || compare(keyOfItem(item), page.after) > 0) &&
    Object.entries(filter).every(([field, wanted]) => meets(item[field as keyof Item], wanted));

  const scan: Scan = {
    ids: instanceIdsIn(filter),
    onlyActive: filter.state?.$eq === 'ACTIVE',
    onlyWithIncident: filter.hasIncident?.$eq === 'true',
    descending,
    from: page.after === undefined ? undefined : parseKey(page.after).instanceId,
    ...kind.scan,
  };
  const found: Item[] = [];
  let hasMoreTotalItems = false;
  for await (const matching of scanInstances(sql, scan, (instance) =>
    kind.itemsOf(instance).filter(isWanted),
  )) {
    hasMoreTotalItems = found.length >= page.from + page.limit && matching.length > 0;
    if (hasMoreTotalItems || isAbandoned()) break;
    for (const item of matching.sort((a, b) => compare(keyOfItem(a), keyOfItem(b))))
      found.push(item);
  }
  const items = found.slice(page.from, page.from + page.limit);
  const [startCursor, endCursor] = [items[0], items.at(-1)].map(
    (item) => item && btoa(keyOfItem(item)),
  );
  return { items, page: { totalItems: found.length, hasMoreTotalItems, startCursor, endCursor } };
}

/** What is not supported is refused: to ignore a filter would be to give a wrong answer. */
function parseSearch<Item>(
  { filters, keyField }: Searchable<Item>,
  body: unknown,
): z.output<typeof searchRequest> {
  const parsed = searchRequest.safeParse(body ?? {});
  if (!parsed.success) throw invalid(z.prettifyError(parsed.error));
  const { filter, sort } = parsed.data;
  const unknown = Object.keys(filter).find((field) => !(filters as string[]).includes(field));
  if (unknown !== undefined)
    throw invalid(`Cannot filter by ${unknown}, only by ${filters.join(', ')}.`);
  if (Object.entries(filter).some(([field, { $gt }]) => $gt && field !== 'endTime'))
    throw invalid('Only endTime takes $gt.');
  const sortable = keyField === 'processInstanceKey' ? [keyField, 'startDate'] : [keyField];
  if (sort.some(({ field }) => !sortable.includes(field)))
    throw invalid(`Can sort only by ${sortable.join(' or ')}.`);
  return parsed.data;
}

function meets(found: unknown, { $eq, $neq, $in, $notIn, $exists, $gt }: Condition): boolean {
  const text = String(found);
  return (
    ($eq ?? text) === text &&
    $neq !== text &&
    ($in?.has(text) ?? true) &&
    !$notIn?.has(text) &&
    ($gt === undefined || Date.parse(text) > Date.parse($gt)) &&
    ($exists === undefined || $exists === (found !== undefined))
  );
}

function instanceIdsIn(filter: Record<string, Condition>): number[] | undefined {
  for (const field of INSTANCE_KEYS) {
    const { $eq, $in } = filter[field] ?? {};
    const keys = $eq === undefined ? $in && [...$in] : [$eq];
    if (keys?.some((key) => !KEY.test(key))) throw invalid(`${field} must be a key, in digits.`);
    if (keys) return keys.map((key) => parseKey(key).instanceId);
  }
  return undefined;
}
