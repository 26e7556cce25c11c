import { lockStudentsOf } from '../../assessments/statuses/lock-students.js';
import { moveApplications } from '../../assessments/statuses/move-applications.js';
import type { Sql } from '../../database/connection.js';
import { HistoryKind } from '../../entities/action-record.js';
import { numberOf } from '../../entities/application-number.js';
import { ApplicationStatus } from '../../entities/application.js';
import { Refusal } from '../../errors/errors.js';
import { OVERLAPPING } from '../../students/overlaps.js';
import { SinReview } from '../../students/student.js';
import { applicationsOf, unlessItCan, type Action, type Situation } from '../action.js';

const NEEDS_SIN = 'Give your Social Insurance Number before you accept.';
const UNDER_REVIEW = 'The ministry must check your SIN before you can accept. You need do nothing.';

const OBSTACLES = `
  select application.id, student, overlap.id as overlap_id, overlap.subject as overlap_subject,
         (select sin_review from aq.students where id = student_id),
         (select requires_sin from aq.policies
          where program_year = (select program_year from aq.offerings where id = offering_id))
           and (select true from aq.student_sins where student_id = application.student_id) is null as needs_sin
  from aq.applications as application
  left join lateral (${OVERLAPPING} order by id limit 1) as overlap (id, subject) on true
  where application.id = any($1)`;

interface Obstacles {
  id: number;
  student: string;
  sinReview: SinReview | null;
  needsSin: boolean;
  overlapId: number | null;
  overlapSubject: string | null;
}

/** The optional input is the id of the assessment whose award the student saw. */
export const acceptAssessment: Action<number | undefined> = {
  name: 'acceptAssessment',
  description:
    'accept the award on offer, which moves the application from ASSESSMENT to ENROLMENT. ' +
    'It is refused as CONFLICT if assessmentId is not the assessment on offer.',
  who: ['student'],
  // With the student locked, the second of two acceptances for the same days sees the first.
  prepare: lockStudentsOf,

  obstacle({ application, input: seenId }) {
    if (seenId !== undefined && !offeredIds(application).includes(seenId)) {
      return new Refusal('CONFLICT', "That assessment is not the application's current one.");
    }
    return (
      unlessItCan('accept', application, 'accepted') ??
      (application.isDeclined
        ? 'The application was declined, so there is no award to accept.'
        : undefined)
    );
  },

  findObstacles: findObstaclesToAccepting,
  apply: (tx, cases, { actor }) => moveApplications(tx, 'accept', applicationsOf(cases), actor),
  history: ({ application }) => ({
    kind: HistoryKind.ACCEPTED,
    assessmentId: application.awardedById,
  }),
};

/** After a reassessment is cancelled, the award on offer is that of an earlier assessment. */
function offeredIds({ status, currentAssessmentId, awardedById }: Situation): (number | null)[] {
  return status === ApplicationStatus.IN_PROGRESS
    ? [currentAssessmentId]
    : [currentAssessmentId, awardedById];
}

/** Accepting is what leads to money, so this is where one person is kept to one set of awards. */
async function findObstaclesToAccepting(sql: Sql, ids: number[]): Promise<Map<number, Refusal>> {
  const refusals = new Map<number, Refusal>();
  for (const row of await sql.query<Obstacles>(OBSTACLES, [ids])) {
    if (row.sinReview === SinReview.HELD)
      refusals.set(row.id, new Refusal('INVALID_STATE', UNDER_REVIEW));
    else if (row.needsSin)
      refusals.set(
        row.id,
        new Refusal('INVALID_STATE', NEEDS_SIN, { details: { needsSin: true } }),
      );
    else if (row.overlapId !== null) refusals.set(row.id, overlapRefusal(row));
  }
  return refusals;
}

function overlapRefusal({ student, overlapId, overlapSubject }: Obstacles): Refusal {
  const where =
    overlapSubject === student
      ? `in application ${numberOf(overlapId ?? 0)}`
      : 'under your other sign-in';
  return new Refusal(
    'CONFLICT',
    `You have already accepted an award for some of the same days, ${where}. ` +
      'To take this one instead, cancel that application, or if it is confirmed, ask its school to report that you have left.',
  );
}
