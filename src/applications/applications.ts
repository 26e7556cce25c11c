import { isDeepStrictEqual } from 'node:util';
import { cancelUnfinished } from '../assessments/cancellation.js';
import {
  createAssessments,
  createAssessmentsWithCommit,
} from '../assessments/create-assessments.js';
import { mergeMinistryFacts } from '../assessments/facts.js';
import { releaseHold } from '../assessments/holds.js';
import { notifyStudents } from '../assessments/notify.js';
import { moveApplications } from '../assessments/statuses/move-applications.js';
import { lockYearsOf } from '../assessments/yearly-limits/lock-years.js';
import type { Caller } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { audit, checkNote } from '../cluster/audit.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { Application, ApplicationStatus } from '../entities/application.js';
import { NotificationKind } from '../entities/notification.js';
import { AssessmentTrigger } from '../entities/student-assessment.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkAnswers } from '../input/checks.js';
import { LIMITS } from '../input/limits.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import { refuseFaults } from '../policies/schemas.js';
import type { JsonObject } from '../values/json.js';
import { isCaseworker } from './access.js';
import { closePendingAppeals, retireAppeals } from './appeals.js';
import { applyAppeals, checkAssessedAnswers } from './assessed-answers.js';
import { cancelApplications } from './cancel-applications.js';
import { once, type Request } from './idempotency.js';
import { readOffering } from './offerings.js';
import { ApplicationAction, lockFor, requirePossible } from './rules.js';
import { withReason, type Ruling } from './ruling.js';

export function editApplication(
  tx: Transaction,
  request: Request,
  id: number,
  data: JsonObject,
): Promise<number> {
  const answers = checkAnswers('data', data);
  const actor = request.caller.subject;
  return once(tx, request, 'editApplication', [id, data], async () => {
    const application = await lockFor(tx, request.caller, ApplicationAction.EDIT, id);
    requirePossible(ApplicationAction.EDIT, application);
    const { policy } = await readOffering(tx, application.offeringId);
    refuseFaults('data', faultsUnder(policy?.answersSchema, data));
    const [old] = await tx.query<{ answers: JsonObject; edits: number }>(
      `select answers, (select count(*) - 1 from aq.student_assessments
                        where application_id = $1 and trigger = $2) as edits
       from aq.applications where id = $1`,
      [id, AssessmentTrigger.ORIGINAL_ASSESSMENT],
    );
    if (old && old.edits >= LIMITS.editsPerApplication) {
      const limit = `An application can be edited ${LIMITS.editsPerApplication} times at most.`;
      throw new Refusal('LIMIT_EXCEEDED', `${limit} Cancel it and apply again.`);
    }
    tx.update(Application, { id }, { answers: data });
    closePendingAppeals(tx, [id]);
    retireAppeals(tx, id, changedNames(old?.answers ?? {}, JSON.parse(answers) as JsonObject));
    checkAssessedAnswers(await applyAppeals(tx, application), policy);
    await cancelUnfinished(tx, [id], { actor, reason: 'The application was edited.' });
    await createAssessmentsWithCommit(tx, [application], 'edit', { actor });
    return id;
  });
}

function changedNames(before: JsonObject, after: JsonObject): string[] {
  const names = Object.keys({ ...before, ...after });
  return names.filter((name) => !isDeepStrictEqual(before[name], after[name]));
}

export async function cancelApplication(
  tx: Transaction,
  caller: Caller,
  id: number,
  cause: Ruling,
): Promise<void> {
  const years = await lockYearsOf(tx, 'applications', [id]);
  const application = await lockFor(tx, caller, ApplicationAction.CANCEL, id);
  if (application.status === ApplicationStatus.CANCELLED) return;
  requirePossible(ApplicationAction.CANCEL, application);
  const byStudent = application.student === caller.subject;
  if (typeof cause.reason === 'string' && !isCaseworker(caller)) {
    throw badInput('note', 'is for the ministry to give');
  }
  checkNote(cause);
  if (!byStudent) audit(tx, 'cancelApplication', `application ${numberOf(id)}`, cause, id);
  const message = withReason(
    `${byStudent ? 'You' : 'The ministry'} cancelled your application.`,
    cause,
  );
  await cancelApplications(tx, [application], years, message, cause);
}

export async function acceptAssessment(
  tx: Transaction,
  caller: Caller,
  id: number,
  assessmentId: number | undefined,
): Promise<void> {
  const application = await lockFor(tx, caller, ApplicationAction.ACCEPT, id);
  const { currentAssessmentId, awardedById, status } = application;
  // Once a reassessment has been called off, the award that stands is not the current assessment's.
  const offered =
    status === ApplicationStatus.IN_PROGRESS
      ? [currentAssessmentId]
      : [currentAssessmentId, awardedById];
  if (assessmentId !== undefined && !offered.includes(assessmentId)) {
    throw new Refusal('CONFLICT', "That assessment is not the application's current one.");
  }
  requirePossible(ApplicationAction.ACCEPT, application);
  moveApplications(tx, 'accept', [application], caller.subject);
}

export async function confirmEnrolment(tx: Transaction, caller: Caller, id: number): Promise<void> {
  const application = await lockFor(tx, caller, ApplicationAction.CONFIRM_ENROLMENT, id);
  requirePossible(ApplicationAction.CONFIRM_ENROLMENT, application);
  moveApplications(tx, 'confirm', [application], caller.subject);
  const message = 'Your school has confirmed your enrolment.';
  notifyStudents(tx, [application], NotificationKind.ENROLMENT_CONFIRMED, message);
}

/** Returns the new assessment's id. */
export function reassessApplication(
  tx: Transaction,
  request: Request,
  id: number,
  cause: Cause,
): Promise<number> {
  return once(tx, request, 'reassessApplication', [id, cause.reason], async () => {
    audit(tx, 'reassessApplication', `application ${numberOf(id)}`, cause, id);
    const application = await lockFor(tx, request.caller, ApplicationAction.REASSESS, id);
    requirePossible(ApplicationAction.REASSESS, application);
    await createAssessments(tx, [application], 'ministryOrder', cause);
    return application.currentAssessmentId;
  });
}

export function setFacts(
  tx: Transaction,
  request: Request,
  { id, facts }: { id: number; facts: JsonObject },
  cause: Cause,
): Promise<number> {
  if (checkAnswers('facts', facts) === '{}') throw badInput('facts', 'must set at least one fact');
  return once(tx, request, 'setFacts', [id, facts, cause.reason], async () => {
    audit(tx, 'setFacts', `application ${numberOf(id)}`, cause, id);
    const application = await lockFor(tx, request.caller, ApplicationAction.SET_FACTS, id);
    requirePossible(ApplicationAction.SET_FACTS, application);
    await mergeMinistryFacts(tx, id, facts);
    await createAssessmentsWithCommit(tx, [application], 'newFacts', cause);
    return id;
  });
}

/** Lets an application that was held for its SIN be assessed. Releasing again changes nothing. */
export async function releaseApplication(
  tx: Transaction,
  caller: Caller,
  id: number,
  cause: Cause,
): Promise<void> {
  checkNote(cause);
  const application = await lockFor(tx, caller, ApplicationAction.RELEASE, id);
  if (application.sameSinAs === null) return;
  requirePossible(ApplicationAction.RELEASE, application);
  audit(tx, 'releaseApplication', `application ${numberOf(id)}`, cause, id);
  await releaseHold(tx, application, cause.actor);
}
