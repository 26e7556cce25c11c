import { LRUCache } from 'lru-cache';
import type { Sql } from '../database/connection.js';

export interface RunOfYear {
  programYear: string;
  resourceIds: number[];
  /** The year's newest release, if the transaction has read that. */
  newestRelease?: number | null | undefined;
}

const READ = `
  select known.* from unnest($1::text[], $2::bigint[]) as asked (year, file), lateral (
    select * from aq.release_models where program_year = year and resource_id = file offset 0
  ) as known`;

/** Says which release each run belongs to: the newest that brought in any file that it used. */
export class RunReleases {
  /** Only a new release of the year can change a cached entry, so the newest release is part of the key. */
  private readonly remembered = new LRUCache<string, number>({ max: 1_000 });

  /** Null for a run with no known file. */
  async of(sql: Sql, runs: RunOfYear[]): Promise<(number | null)[]> {
    const keys = runs.map(
      (run) => `${run.newestRelease} ${run.resourceIds.join()} ${run.programYear}`,
    );
    const found = keys.map((key) => this.remembered.get(key));
    const files = new Map<string, [string, number]>();
    for (const { programYear, resourceIds } of runs.filter((_, index) => !found[index])) {
      for (const id of resourceIds) files.set(`${id} ${programYear}`, [programYear, id]);
    }
    if (files.size === 0) return found.map((release) => release ?? null);
    const asked = [...files.values()];
    const rows = await sql.query<{ programYear: string; resourceId: number; release: number }>(
      READ,
      [asked.map(([year]) => year), asked.map(([, id]) => id)],
    );
    const ofFile = new Map(
      rows.map((row) => [`${row.resourceId} ${row.programYear}`, row.release]),
    );
    return runs.map(({ programYear, resourceIds, newestRelease }, index) => {
      if (found[index]) return found[index];
      const releases = resourceIds.map((id) => ofFile.get(`${id} ${programYear}`) ?? 0);
      const release = Math.max(0, ...releases);
      if (newestRelease && !releases.includes(0)) this.remembered.set(keys[index] ?? '', release);
      return release || null;
    });
  }
}
