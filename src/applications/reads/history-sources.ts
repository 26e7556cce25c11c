export enum HistoryKind {
  SUBMITTED = 'SUBMITTED',
  EDITED = 'EDITED',
  ASSESSED = 'ASSESSED',
  REASSESSED = 'REASSESSED',
  ASSESSMENT_CANCELLED = 'ASSESSMENT_CANCELLED',
  ACCEPTED = 'ACCEPTED',
  CONFIRMED = 'CONFIRMED',
  APPEALED = 'APPEALED',
  APPEAL_APPROVED = 'APPEAL_APPROVED',
  APPEAL_DECLINED = 'APPEAL_DECLINED',
  APPEAL_CLOSED = 'APPEAL_CLOSED',
  APPEAL_REVERSED = 'APPEAL_REVERSED',
  WITHDRAWN = 'WITHDRAWN',
  STANDING_REPORTED = 'STANDING_REPORTED',
  STANDING_REVERSED = 'STANDING_REVERSED',
  FACTS_SET = 'FACTS_SET',
  RELEASED = 'RELEASED',
  TASK_ANSWERED = 'TASK_ANSWERED',
  CANCELLED = 'CANCELLED',
}

export enum Party {
  STUDENT = 'STUDENT',
  SCHOOL = 'SCHOOL',
  MINISTRY = 'MINISTRY',
  SERVICE = 'SERVICE',
}

/** The columns of every source. */
export const HISTORY_COLUMNS = 'at, kind, party, actor, reason, note, assessment_id';

/** SQL for what the student was told, in the one notification that meets a condition. */
function told(condition: string): string {
  return `(select message from aq.notifications
           where student = application.student and application_id = application.id and ${condition}
           order by id limit 1)`;
}

const ITS_OWN = 'application_id = application.id';

/**
 * A history has no table. Each of these queries reads some of it from rows that are kept anyway,
 * for the row `application`. Entries of the same instant come in the order of their sources.
 */
export const HISTORY_SOURCES = [
  `select application.submitted_on, 'SUBMITTED', 'STUDENT', application.student::text collate "default",
          null::text, null::text, null::bigint`,

  // The service also moves an application to Enrolment, when a result equals the one accepted.
  `select at, case change when 'Enrolment' then 'ACCEPTED' else 'CONFIRMED' end,
          case change when 'Enrolment' then 'STUDENT' else 'SCHOOL' end, actor, null, null,
          (select max(id) from aq.student_assessments
           where ${ITS_OWN} and result is not null and student_assessment_status_updated_on <= at)
   from (
     select *, lag(change) over (order by id) as before from aq.application_events
     where ${ITS_OWN} and change in ('In progress', 'Assessment', 'Enrolment', 'Completed')
   ) as event
   where change = 'Completed' or (change = 'Enrolment' and before = 'Assessment')`,

  `select at, 'CANCELLED', case actor when application.student then 'STUDENT' else 'MINISTRY' end,
          actor, ${told("kind = 'APPLICATION_CANCELLED'")},
          (select note from aq.audit_entries where ${ITS_OWN} and action = 'cancelApplication' limit 1),
          null
   from aq.application_events where ${ITS_OWN} and change = 'Cancelled'`,

  `select requested_on, 'APPEALED', 'STUDENT', application.student::text collate "default", reason, null, null
   from aq.appeals where ${ITS_OWN}`,

  `select decided_on,
          case status when 'Declined' then 'APPEAL_DECLINED' when 'Closed' then 'APPEAL_CLOSED'
            else 'APPEAL_APPROVED' end,
          case status when 'Closed' then 'SERVICE' else 'MINISTRY' end,
          decided_by, decision_reason, note, assessment_id
   from aq.appeals where ${ITS_OWN} and decided_on is not null`,

  `select reported_on, case kind when 'WITHDREW' then 'WITHDRAWN' else 'STANDING_REPORTED' end,
          'SCHOOL', reported_by,
          case kind when 'WITHDREW' then 'Withdrew' when 'TRANSFERRED' then 'Transferred'
            when 'COMPLETED_EARLY' then 'Completed early' else 'Did not complete' end
            || coalesce(' on ' || to_char(end_date, 'YYYY-MM-DD'), '') || '.',
          null, null
   from aq.scholastic_standings where ${ITS_OWN}`,

  `select at, kind, 'MINISTRY', actor, null, note, null
   from aq.audit_entries join (values
     ('reverseAppeal', 'APPEAL_REVERSED'), ('reverseScholasticStanding', 'STANDING_REVERSED'),
     ('setFacts', 'FACTS_SET'), ('releaseApplication', 'RELEASED')
   ) as kinds (action, kind) using (action)
   where ${ITS_OWN}`,

  `select event.at, case trigger when 'ORIGINAL_ASSESSMENT' then 'EDITED' else 'REASSESSED' end,
          case trigger when 'ORIGINAL_ASSESSMENT' then 'STUDENT' else 'SERVICE' end, actor,
          case when trigger <> 'ORIGINAL_ASSESSMENT'
            then ${told("kind = 'ASSESSMENT_BECAME_CURRENT' and assessment_id = assessment.id")} end,
          reason, assessment.id
   from aq.assessment_events as event join aq.student_assessments as assessment on assessment.id = assessment_id
   where event.${ITS_OWN} and from_status is null and sequence > 1`,

  `select at, 'ASSESSMENT_CANCELLED', case actor when application.student then 'STUDENT' else 'MINISTRY' end,
          actor, null, reason, assessment_id
   from aq.assessment_events
   where ${ITS_OWN} and to_status = 'Cancellation requested' and from_status <> to_status`,

  `select closed_on, 'TASK_ANSWERED', case audience when 'institution' then 'SCHOOL' else upper(audience) end,
          answered_by, name, null, assessment_id
   from aq.tasks where ${ITS_OWN} and answered_by is not null`,

  `select student_assessment_status_updated_on, 'ASSESSED', 'SERVICE', null, null, null, id
   from aq.student_assessments where ${ITS_OWN} and result is not null`,
];
