import { HistoryKind, Party } from '../../entities/action-record.js';
import { AssessmentStatus, AssessmentTrigger } from '../../entities/student-assessment.js';
import type { HistoryEntry } from '../../records/readers.js';
import { groupBy } from '../../values/group-by.js';
import { TERMS_CHANGED } from '../actions/apply-new-terms.js';
import type { Lookup } from './reader.js';

const { STUDENT, MINISTRY, SERVICE } = Party;

const WHAT_PEOPLE_DID = `
  select at, kind, party, actor, reason, note, assessment_id, id,
         kind = '${HistoryKind.CANCELLED}' and reason is not distinct from $2 as is_from_offering_change
  from aq.records where application_id = application.id and kind is not null`;

// An assessment's moves are logged for subscribers anyway, so the record does not repeat them.
const WHAT_ASSESSMENTS_DID = `
  select at, shown.*, assessment_id, event.id,
         from_status is null and trigger = '${AssessmentTrigger.OFFERING_CHANGE}'
  from aq.assessment_events as event, lateral (
    select trigger from aq.student_assessments where id = assessment_id offset 0
  ) as assessment, lateral (
    select '${HistoryKind.REASSESSED}', '${SERVICE}', actor,
           (select message from aq.notifications
            where student = application.student and assessment_id = event.assessment_id
            order by id limit 1),
           reason
    where from_status is null
      and trigger not in ('${AssessmentTrigger.ORIGINAL_ASSESSMENT}', '${AssessmentTrigger.IMPORTED}')
    union all
    select '${HistoryKind.ASSESSMENT_CANCELLED}',
           case actor when application.student then '${STUDENT}' else '${MINISTRY}' end, actor, null, reason
    where to_status = '${AssessmentStatus.CANCELLATION_REQUESTED}' and from_status <> to_status
    union all
    select '${HistoryKind.ASSESSED}', '${SERVICE}', null, null, null
    where to_status = '${AssessmentStatus.COMPLETED}'
  ) as shown
  where application_id = application.id`;

const READ = `
  select application.id as application_id, at, kind, party, actor, reason, note, assessment_id,
         is_from_offering_change
  from aq.applications as application, lateral (${WHAT_PEOPLE_DID} union all ${WHAT_ASSESSMENTS_DID}) as entry
  where application.id = any($1) order by at, entry.id`;

/**
 * An application's whole history, oldest first. Show it only through `historyAsSeen`, which hides what
 * the reader may not see.
 */
export const historyOfApplication: Lookup<HistoryEntry[]> = {
  keyedBy: 'application',
  async fetch({ sql }, ids) {
    const rows = await sql.query<HistoryEntry & { applicationId: number }>(READ, [
      ids,
      TERMS_CHANGED,
    ]);
    return groupBy(rows, ({ applicationId }) => applicationId);
  },
};
