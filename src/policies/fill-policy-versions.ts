import { reportsOn } from '../assessments/retries/reconcile.js';
import type { RetryRun } from '../assessments/retries/retry-run.js';
import { scanAssessments } from '../assessments/retries/scan-assessments.js';
import { recordPolicyVersions } from '../assessments/statuses/move-assessments.js';
import type { PartialJournal } from '../models/runs/journal.js';
import { RunReleases } from './run-releases.js';

const UNVERSIONED = `policy_process_id is not null and policy_version is null
  and student_assessment_status_updated_on > now() - interval '1 day'`;

/**
 * Fills in the release of assessments that completed on Camunda. Camunda does not tell a worker which models
 * ran, so the processes are read afterwards. The decisions that ran stay unknown, so every decision that the
 * year could reach at the time is assumed to have run.
 */
export function fillPolicyVersions(run: RetryRun): Promise<number> {
  const { database, engine } = run.options;
  return scanAssessments(database, UNVERSIONED, [], async (page) => {
    const ended = (await reportsOn(engine, page)).filter(({ report }) => report.called?.length);
    const years = await database.query<{
      id: number;
      programYear: string;
      decisionsRelease: number | null;
    }>(
      `select id, program_year,
              (select max((model ->> 'release')::int)
               from (select models from aq.policy_releases
                     where program_year = year.program_year and created_on <= student_assessment_status_updated_on
                     order by version desc limit 1) as in_force, jsonb_array_elements(models) as model
               where model ->> 'kind' = 'decision') as decisions_release
       from aq.student_assessments, lateral (select inputs #>> '{offering,programYear}') as year (program_year)
       where id = any($1)`,
      [ended.map(({ id }) => id)],
    );
    const yearOf = new Map(years.map((year) => [year.id, year]));
    const runs = ended.map(({ id, report: { called = [] } }) => ({
      id,
      programYear: yearOf.get(id)?.programYear ?? '',
      resourceIds: called.map((model) => model.resourceId),
      journal: {
        models: called.map((model) => [model.kind, model.id, model.version, model.resourceId]),
      } satisfies PartialJournal,
    }));
    const releases = await new RunReleases().of(database, runs);
    const known = runs.map(({ id, journal }, index) => {
      const release = releases[index] ?? null;
      const version = release && Math.max(release, yearOf.get(id)?.decisionsRelease ?? 0);
      return { id, version, journalJson: JSON.stringify(journal) };
    });
    return run.write(known, (tx, some) => {
      recordPolicyVersions(tx, some);
      return some.filter(({ version }) => version !== null).length;
    });
  });
}
