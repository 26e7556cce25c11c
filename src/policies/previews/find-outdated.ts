import { standingAward } from '../../assessments/standing-award.js';
import type { Sql } from '../../database/connection.js';
import type { ModelLibrary } from '../../engine/engine.js';
import type { PolicyPreview } from '../../entities/policy-preview.js';
import type { Journal } from '../../models/runs/journal.js';
import { sameFilesCheck } from './same-files.js';
import { LIVE_IN_YEAR } from './start-preview.js';

// A release is dated from the start of its transaction, so a run that began a little
// later may have missed it.
const RUNNING_SINCE_BEFORE_RELEASE = `
  select from aq.student_assessments
  where application_id = application.id and student_assessment_status = 'In progress'
    and student_assessment_status_updated_on < interval '1 minute' + (
      select created_on from aq.policy_releases where program_year = $1 order by version desc limit 1)`;

// Awards that the preview did not see are grouped by their files, so that each set of files is compared once.
const CANDIDATES = `
  select json_agg(json_build_object('id', id, 'studentId', student_id)) as applications,
         policy_process_id, models::json
  from (
    select application.id, student_id, case when not is_sure then policy_process_id end as policy_process_id,
           case when not is_sure and journal::json -> 'path' is not null
                then journal::json ->> 'models' end as models
    from aq.applications as application
    left join lateral ${standingAward('application.id', 'id, policy_process_id, journal')} as award on true
    left join aq.preview_items as item
      on preview_id = $2 and item.application_id = application.id and assessment_id = award.id,
    lateral (
      select coalesce(outcome <> 'UNCHANGED', false) or exists (${RUNNING_SINCE_BEFORE_RELEASE}) as is_sure offset 0
    ) as verdict
    where ${LIVE_IN_YEAR} and (is_sure or award.id is not null and outcome is null)
  ) as candidate
  group by policy_process_id, candidate.models`;

interface Group {
  applications: { id: number; studentId: number }[];
  policyProcessId: string;
  /** Null if the applications need reassessing in any case, or if their files are not all known. */
  models: Journal['models'] | null;
}

/**
 * The applications to reassess once a preview's files are in force: those that it found changed or
 * undecided, those that have since been awarded under other files, and those that may still be
 * running under other files. A student's come together, since a batch then reads their year only once.
 */
export async function findOutdated(
  sql: Sql,
  library: ModelLibrary,
  preview: PolicyPreview,
): Promise<number[]> {
  const groups = await sql.query<Group>(CANDIDATES, [preview.programYear, preview.id]);
  const hasSameFiles = sameFilesCheck(sql, library, preview);
  const outdated: Group['applications'][] = [];
  for (const { applications, policyProcessId, models } of groups) {
    const isCurrent =
      models && (await hasSameFiles({ policyProcessId, journal: { models, path: [] } }));
    if (!isCurrent) outdated.push(applications);
  }
  return outdated
    .flat()
    .sort((a, b) => a.studentId - b.studentId || a.id - b.id)
    .map(({ id }) => id);
}
