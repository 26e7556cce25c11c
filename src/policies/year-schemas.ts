import { LRUCache } from 'lru-cache';
import type { Sql } from '../database/connection.js';
import type { EndingSchemas } from './policy-ending.js';
import type { ReleaseName } from './releases.js';
import type { RunOfYear } from './run-releases.js';

const READ = `
  select program_year, version, facts_schema, result_schema from aq.policies
  where program_year = any($1)`;

/** Gives the schemas in force that check what each run ends with. */
export class YearSchemas {
  /** A release never changes, so its schemas are kept under its year and version. */
  private readonly remembered = new LRUCache<string, EndingSchemas>({ max: 100 });

  /** It makes no query if the newest release of every run's year is cached. */
  async of(sql: Sql, runs: Omit<RunOfYear, 'resourceIds'>[]): Promise<EndingSchemas[]> {
    const found = runs.map((run) => this.remembered.get(`${run.newestRelease} ${run.programYear}`));
    const years = new Set(runs.filter((_, index) => !found[index]).map((run) => run.programYear));
    const rows =
      years.size > 0 ? await sql.query<ReleaseName & EndingSchemas>(READ, [[...years]]) : [];
    for (const row of rows) this.remembered.set(`${row.version} ${row.programYear}`, row);
    return runs.map(
      (run, index) => found[index] ?? rows.find((row) => row.programYear === run.programYear) ?? {},
    );
  }
}
