import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import { ApplicationStatus } from '../entities/application.js';
import { readForBatch } from '../entities/portions.js';
import { AssessmentStatus, type EarlierAward } from '../entities/student-assessment.js';
import { isSameJson, type JsonObject } from '../values/json.js';
import { CANCEL_QUEUE } from '../workflow-contract/names.js';
import { findSameAsOffered, offerResults, type Offer } from './offer-results.js';
import { raiseProblems, type NewProblem } from './problems.js';
import { standingAward } from './standing-award.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import { UNFINISHED } from './statuses/moves.js';
import { readYearsOf } from './yearly-limits/read-years.js';

interface LineEnd {
  applicationId: number;
  isUnfinished: boolean;
  /** The rest is of the newest Completed assessment, if it had the cancelled one's inputs. */
  assessmentId: number | null;
  result: JsonObject | null;
  earlierAwards: EarlierAward[] | null;
}

const LINE_ENDS = `
  select application_id, award.id as assessment_id, award.result,
         award.loaded_inputs -> 'earlierAwards' as earlier_awards,
         (select true from aq.student_assessments
          where application_id = cancelled.application_id
            and array_position($2, student_assessment_status) is not null limit 1) is not null as is_unfinished
  from aq.student_assessments as cancelled left join lateral ${standingAward('cancelled.application_id', 'id, result, inputs, loaded_inputs')}
    as award on award.inputs #- '{offering,name}' = cancelled.inputs #- '{offering,name}'
  where cancelled.id = any($1)`;

/**
 * Sees to live applications whose current assessment was cancelled. One whose award was worked out
 * from the same inputs goes back to that award, and any other needs the ministry. One with an
 * earlier assessment still unfinished is marked, and is seen to when that has ended.
 */
export async function settleCancelled(
  tx: Transaction,
  applications: LockedApplication[],
  actor: string,
): Promise<void> {
  const live = applications.filter(({ status }) => status !== ApplicationStatus.CANCELLED);
  if (live.length === 0) return;
  // A change to an award ahead must lock these applications, so it comes before this or after.
  const [ends, years] = await Promise.all([
    readForBatch<LineEnd>(tx, LINE_ENDS, [live.map((row) => row.currentAssessmentId), UNFINISHED]),
    readYearsOf(
      tx,
      live.map(({ id }) => id),
    ),
  ]);
  const endOf = new Map(ends.map((end) => [end.applicationId, end]));
  const unchangedIds = await findSameAsOffered(
    tx,
    ends.flatMap(({ assessmentId }) => assessmentId ?? []),
  );
  const offers: Offer[] = [];
  const problems: NewProblem[] = [];
  const undecidedIds: number[] = [];
  for (const application of live) {
    const { isUnfinished, assessmentId, result, earlierAwards } = endOf.get(application.id) ?? {};
    const ahead = years.get(application.id)?.awardsAheadOf(application.id);
    if (isUnfinished) undecidedIds.push(application.id);
    else if (assessmentId && result && (!ahead || isSameJson(ahead, earlierAwards ?? []))) {
      offers.push({
        application,
        assessmentId,
        result,
        isSameAsOffered: unchangedIds.has(assessmentId),
      });
    } else problems.push(strandedProblemOf(application));
  }
  tx.send('update aq.applications set current_was_cancelled = true where id = any($1)', [
    undecidedIds,
  ]);
  offerResults(tx, offers, actor);
  tx.send(
    `update aq.applications set offered_assessment_id = assessment
     from unnest($1::bigint[], $2::bigint[]) as offer (application, assessment)
     where ${sameKey('id', 'application')}`,
    [
      offers.map(({ application }) => application.id),
      offers.map(({ assessmentId }) => assessmentId),
    ],
  );
  await raiseProblems(tx, problems, actor);
}

function strandedProblemOf({ currentAssessmentId, status }: LockedApplication): NewProblem {
  const orCancel = status === ApplicationStatus.COMPLETED ? '' : ', or cancel it';
  return {
    assessmentId: currentAssessmentId,
    statuses: [AssessmentStatus.CANCELLED],
    step: CANCEL_QUEUE,
    message: `The current assessment was cancelled. Reassess the application${orCancel}.`,
  };
}
