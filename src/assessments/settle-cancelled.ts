import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import { ApplicationStatus } from '../entities/application.js';
import { readForBatch } from '../entities/portions.js';
import {
  AssessmentStatus,
  AssessmentTrigger,
  type EarlierAward,
} from '../entities/student-assessment.js';
import { isSameJson, type JsonObject } from '../values/json.js';
import { CANCEL_QUEUE } from '../workflow-contract/names.js';
import { raiseProblems, type NewProblem } from './problems.js';
import { standingAward } from './standing-award.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import { UNFINISHED } from './statuses/moves.js';
import { offerResults, type Offer } from './statuses/offer-results.js';
import { readYearsOf } from './yearly-limits/read-years.js';
import { reassessOutdated } from './yearly-limits/reassess-behind.js';

interface LastAssessment {
  applicationId: number;
  isUnfinished: boolean;
  bulk: boolean;
  /**
   * The application ahead in the year whose changed award the cancelled assessment also had to take into
   * account. Null if that change was the only reason for the assessment.
   */
  outdatedById: number | null;
  /** This and the fields below describe the newest Completed assessment, if there is one. */
  assessmentId: number | null;
  hasSameInputs: boolean | null;
  result: JsonObject | null;
  earlierAwards: EarlierAward[] | null;
}

const LAST_ASSESSMENTS = `
  select application_id, bulk, award.id as assessment_id, award.result,
         award.inputs #- '{offering,name}' = cancelled.inputs #- '{offering,name}' as has_same_inputs,
         award.loaded_inputs -> 'earlierAwards' as earlier_awards,
         (select outdated_by_id from aq.applications
          where id = application_id and trigger <> '${AssessmentTrigger.RELATED_APPLICATION_CHANGED}'),
         (select true from aq.student_assessments
          where application_id = cancelled.application_id
            and array_position($2, student_assessment_status) is not null limit 1) is not null as is_unfinished
  from aq.student_assessments as cancelled
  left join lateral ${standingAward('cancelled.application_id', 'id, result, inputs, loaded_inputs')} as award on true
  where cancelled.id = any($1)`;

/**
 * Decides what becomes of each live application whose current assessment was cancelled.
 * - If an earlier assessment is unfinished, the application is marked, and is settled when that one ends.
 * - If the cancelled assessment also had to take in a changed earlier award, a new assessment is created.
 * - If the existing award has the same inputs and earlier awards, it is offered again.
 * - Otherwise the cancelled assessment gets a problem, for the ministry to act on.
 */
export async function settleCancelled(
  tx: Transaction,
  applications: LockedApplication[],
  actor: string,
): Promise<void> {
  const live = applications.filter(({ status }) => status !== ApplicationStatus.CANCELLED);
  if (live.length === 0) return;
  // The years need no lock. Whatever changes an award ahead must lock these applications, so it runs wholly
  // before this transaction or after it.
  const [ends, years] = await Promise.all([
    readForBatch<LastAssessment>(tx, LAST_ASSESSMENTS, [
      live.map((row) => row.currentAssessmentId),
      UNFINISHED,
    ]),
    readYearsOf(
      tx,
      live.map(({ id }) => id),
    ),
  ]);
  const endOf = new Map(ends.map((end) => [end.applicationId, end]));
  const offers: Offer[] = [];
  const problems: NewProblem[] = [];
  const undecidedIds: number[] = [];
  const outdated = new Map<number, number>();
  for (const application of live) {
    const { id: applicationId } = application;
    const end = endOf.get(applicationId) as LastAssessment;
    const { assessmentId, result } = end;
    const ahead = years.get(applicationId)?.awardsAheadOf(applicationId);
    const isOutdated = ahead && !isSameJson(ahead, end.earlierAwards ?? []);
    if (end.isUnfinished) undecidedIds.push(applicationId);
    else if (isOutdated && end.outdatedById) outdated.set(applicationId, end.outdatedById);
    else if (!isOutdated && end.hasSameInputs && assessmentId && result)
      offers.push({ applicationId, assessmentId, result });
    else problems.push(strandedProblemOf(application));
  }
  tx.send('update aq.applications set current_was_cancelled = true where id = any($1)', [
    undecidedIds,
  ]);
  offerResults(tx, offers, actor, { evenIfNotCurrent: true });
  tx.send(
    `update aq.applications set offered_assessment_id = assessment
     from unnest($1::bigint[], $2::bigint[]) as offer (application, assessment)
     where ${sameKey('id', 'application')}`,
    [
      offers.map(({ applicationId }) => applicationId),
      offers.map(({ assessmentId }) => assessmentId),
    ],
  );
  await raiseProblems(tx, problems, actor);
  await reassessOutdated(tx, outdated, { actor, bulk: ends.some(({ bulk }) => bulk) });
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
