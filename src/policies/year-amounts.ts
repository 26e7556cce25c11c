import { LRUCache } from 'lru-cache';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { JsonObject } from '../values/json.js';
import { declaredPaths, pathsOfAmounts, type ResultSchema } from './amounts.js';

/**
 * A policy may name its amounts differently for each student, and a report's columns must not grow with
 * the number of students.
 */
export const MAX_AMOUNTS = 500;
/** A longer path would not fit in an index entry. */
const MAX_PATH_LENGTH = 500;

/** Which amounts the results of one program year have. */
export class YearAmounts {
  constructor(
    readonly programYear: string,
    /** The schema in force. */
    readonly schema: ResultSchema,
    private readonly schemasOfReleases: Record<number, JsonObject>,
    private readonly seenPaths: string[][],
  ) {}

  /** A result is read by the schema of the release that made it or, if that had none, by the one in force. */
  schemaOf(version: number | null): ResultSchema {
    return this.schemasOfReleases[version ?? 0] ?? this.schema;
  }

  get versionsWithOtherSchema(): number[] {
    return Object.keys(this.schemasOfReleases).map(Number);
  }

  /**
   * The paths of the amounts that the schema lists, in its order, and then any others that a result has had.
   */
  get paths(): string[][] {
    const all = [...declaredPaths(this.schema), ...this.seenPaths];
    return [...new Map(all.map((path) => [path.join('.'), path])).values()];
  }
}

const READ = `
  select program_year, result_schema as schema,
         (select coalesce(json_object_agg(version, result_schema), '{}') from aq.policy_releases as release
          where program_year = policy.program_year and result_schema is not null
            and result_schema::text is distinct from policy.result_schema::text) as schemas_of_releases,
         (select coalesce(json_agg(path order by id), '[]') from aq.amount_paths
          where program_year = policy.program_year) as seen_paths
  from aq.policies as policy where $1::text[] is null or program_year = any($1) order by program_year`;

/** Without `years`, it reads them all. */
export async function readYearAmounts(
  sql: Sql,
  years: string[] | null = null,
): Promise<Map<string, YearAmounts>> {
  const rows = await sql.query<{
    programYear: string;
    schema: JsonObject | null;
    schemasOfReleases: Record<number, JsonObject>;
    seenPaths: string[][];
  }>(READ, [years]);
  return new Map(
    rows.map((row) => [
      row.programYear,
      new YearAmounts(row.programYear, row.schema, row.schemasOfReleases, row.seenPaths),
    ]),
  );
}

/** Notes where results have amounts, in the transaction that stores them. */
export class AmountPaths {
  /** The paths that are known to be stored, so that nearly every result needs no write. */
  private readonly stored = new LRUCache<string, true>({ max: 10_000 });

  note(
    tx: Transaction,
    results: { programYear: string; result: JsonObject; schema: ResultSchema }[],
  ): void {
    const entries = results.flatMap(({ programYear, result, schema }) =>
      pathsOfAmounts(result, schema).map((path) => JSON.stringify({ programYear, path })),
    );
    const unknown = [...new Set(entries)].filter(
      (entry) => !this.stored.has(entry) && entry.length <= MAX_PATH_LENGTH,
    );
    if (unknown.length === 0) return;
    tx.send(
      `insert into aq.amount_paths (program_year, path)
       select * from json_to_recordset($1) as given ("programYear" text, path text[])
       where (select count(*) from aq.amount_paths where program_year = "programYear") <= ${MAX_AMOUNTS}
       on conflict do nothing`,
      [`[${unknown.join()}]`],
    );
    tx.onEnd((committed) => committed && unknown.forEach((entry) => this.stored.set(entry, true)));
  }
}
