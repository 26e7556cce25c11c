import type { EntityManager } from '@mikro-orm/postgresql';
import { Refusal } from '../errors/errors.js';
import { badInput, checkName } from '../input/checks.js';
import { CENTS_IN_UNIT, unitAt, type ResultSchema, type Unit } from '../policies/amounts.js';
import { MAX_AMOUNTS, type YearAmounts } from '../policies/year-amounts.js';
import type { Json, JsonObject } from '../values/json.js';
import { literal, scan } from './scan.js';

export const MAX_PATHS = 5;
export const MAX_GROUPS = 10_000;

export interface AwardGroup {
  key: JsonObject;
  count: number;
  amounts: Record<string, number>;
}

/** The awards that a report adds up. */
export interface Source {
  /**
   * SQL for rows with an `application`, and an `award` that has the columns `inputs` and `policy_version`.
   */
  rows: string;
  /** SQL for the value of an amount in such a row, given SQL that reads it in cents from a column of JSON. */
  amount: (centsIn: (column: string) => string) => string;
  /** Set if those columns are flat objects keyed by dotted paths, and not nested as a result is. */
  isFlat?: true;
}

interface Key {
  /** SQL for the value that rows are grouped by. */
  stored: string;
  /** SQL for that value as the API gives it. It is worked out once for each group, and not for each row. */
  shown?: (column: string) => string;
}

const FIXED_KEYS = new Map<string, Key>([
  [
    'status',
    {
      stored: 'application.application_status',
      shown: (column) => `upper(replace(${column}::text, ' ', '_'))`,
    },
  ],
  ['locationCode', { stored: 'application.location_code' }],
  ['offeringId', { stored: 'application.offering_id', shown: (column) => `${column}::text` }],
]);

export function isAnswer(path: string): boolean {
  return path.startsWith('data.');
}

export function checkGroupBy(groupBy: string[]): void {
  if (groupBy.length > MAX_PATHS)
    throw new Refusal('LIMIT_EXCEEDED', `groupBy may have ${MAX_PATHS} paths at most.`);
  for (const path of groupBy) {
    checkName('groupBy', path);
    if (FIXED_KEYS.has(path) || /^(offering\.)?data\.[^.]/.test(path)) continue;
    throw badInput(
      'groupBy',
      'may contain only status, locationCode, offeringId, data.NAME and offering.data.NAME',
    );
  }
}

/** Answers and an offering's data are as they were assessed. */
function keyOf(path: string): Key {
  const stored = `nullif(award.inputs #> ${pathLiteral(path.split('.'))}, 'null')`;
  return FIXED_KEYS.get(path) ?? { stored };
}

function pathLiteral(path: string[]): string {
  return `array[${path.map(literal).join()}]`;
}

/** SQL for the whole cents at a path. A value that is missing, or is no number, counts as none. */
export function centsAt(column: string, path: string[], unit: Unit): string {
  const value = `(${column} #> ${pathLiteral(path)})`;
  // This rounds a half upwards, as `amountsOf` does.
  return `case jsonb_typeof(${value}) when 'number' then floor(${value}::float8 * ${CENTS_IN_UNIT[unit]} + 0.5)::bigint end`;
}

/**
 * Counts the awards of each group, and adds up each of their amounts in cents. Groups come in the
 * order of their keys.
 */
export async function groupAwards(
  em: EntityManager,
  source: Source,
  year: YearAmounts,
  paths: string[][],
  groupBy: string[],
): Promise<AwardGroup[]> {
  if (paths.length > MAX_AMOUNTS)
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `The year's results have more than ${MAX_AMOUNTS} different amounts.`,
    );
  const keys = groupBy.map(keyOf);
  const columns = keys.map(({ shown }, index) => shown?.(`key${index}`) ?? `key${index}`);
  const sums = paths.map(
    (path) => `coalesce(sum(${source.amount((column) => centsIn(column, source, year, path))}), 0)`,
  );
  const rows = await scan<{ key: Json[]; count: number; sums: number[] }>(
    em,
    `select json_build_array(${columns.join()}) as key, count, to_json(sums) as sums from (
       select ${[...keys.map(({ stored }, index) => `${stored} as key${index}`), 'count(*)'].join()},
              array[${sums.join()}]::numeric[] as sums
       from ${source.rows} ${keys.length > 0 ? `group by ${keys.map((_, index) => index + 1).join()}` : ''}
     ) as groups ${keys.length > 0 ? `order by ${columns.join()}` : ''} limit ${MAX_GROUPS + 1}`,
  );
  if (rows.length > MAX_GROUPS)
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `There are more than ${MAX_GROUPS} groups. Group by something with fewer values.`,
    );
  return rows.map(({ key, count, sums: values }) => ({
    key: Object.fromEntries(groupBy.map((path, index) => [path, key[index] ?? null])),
    count,
    amounts: Object.fromEntries(paths.map((path, index) => [path.join('.'), values[index] ?? 0])),
  }));
}

function centsIn(column: string, { isFlat }: Source, year: YearAmounts, path: string[]): string {
  return centsByRelease(year, path, (unit) =>
    centsAt(column, isFlat ? [path.join('.')] : path, unit),
  );
}

/**
 * SQL for an amount of the row `award`. An earlier release may have had it in another unit,
 * or not as an amount.
 */
export function centsByRelease(
  year: YearAmounts,
  path: string[],
  inUnit: (unit: Unit) => string,
): string {
  const sqlUnder = (schema: ResultSchema): string => {
    const unit = unitAt(path, schema);
    return unit ? inUnit(unit) : 'null::bigint';
  };
  const usual = sqlUnder(year.schema);
  const others = year.versionsWithOtherSchema
    .map((version) => ({ version, sql: sqlUnder(year.schemaOf(version)) }))
    .filter(({ sql }) => sql !== usual);
  if (others.length === 0) return usual;
  return `case award.policy_version ${others.map(({ version, sql }) => `when ${version} then ${sql}`).join(' ')} else ${usual} end`;
}
