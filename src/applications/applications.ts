import { isDeepStrictEqual } from 'node:util';
import { cancelUnfinished } from '../assessments/cancellation.js';
import { createAssessments } from '../assessments/create-assessments.js';
import {
  LOCKED_COLUMNS,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import {
  logApplicationEvents,
  moveApplications,
} from '../assessments/statuses/move-applications.js';
import type { Caller } from '../auth/caller.js';
import type { Cause } from '../cause.js';
import { badInput, checkAnswers } from '../checks.js';
import { audit } from '../cluster/audit.js';
import { shareAdvisoryLock } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { Application, ApplicationStatus } from '../entities/application.js';
import { AssessmentTrigger } from '../entities/student-assessment.js';
import { Refusal } from '../errors.js';
import type { JsonObject } from '../json.js';
import { LIMITS } from '../limits.js';
import { notFound } from './access.js';
import { checkAppealedAnswers, closePendingAppeals, retireAppeals } from './appeals.js';
import { cancelApplications } from './cancel-applications.js';
import { once, type Request } from './idempotency.js';
import { termsLock } from './offerings.js';
import { ApplicationAction, lockFor, requirePossible } from './rules.js';
import { normalizeSin } from './sin.js';

interface Submission {
  offeringId: number;
  sin?: string | null | undefined;
  data: JsonObject;
}

const SUBMIT = `
  with submitted as (
    insert into aq.applications (offering_id, location_code, student, sin, answers)
    select id, location_code, $2, $3, $4 from aq.offerings
    where id = $1 and exists (select from aq.policies where program_year = offerings.program_year)
    returning ${LOCKED_COLUMNS}
  ), logged as (
    ${logApplicationEvents('(select id as application_id, status from submitted) as new', 'status', '$2')}
  )
  select * from submitted`;

export function submitApplication(
  tx: Transaction,
  request: Request,
  { offeringId, sin: givenSin, data }: Submission,
): Promise<number> {
  const answers = checkAnswers('input.data', data);
  const sin = givenSin?.trim() ? normalizeSin(givenSin) : null;
  if (sin === undefined)
    throw badInput('input.sin', 'must be nine digits with a valid check digit');
  const actor = request.caller.subject;
  return once(tx, request, 'submitApplication', [offeringId, sin, data], async () => {
    shareAdvisoryLock(tx, termsLock(offeringId));
    const [application] = await tx.query<LockedApplication>(SUBMIT, [
      offeringId,
      actor,
      sin,
      answers,
    ]);
    if (!application) throw await whyNotSubmitted(tx, offeringId);
    await createAssessments(tx, [application], 'submission', { actor });
    return application.id;
  });
}

async function whyNotSubmitted(tx: Transaction, offeringId: number): Promise<Refusal> {
  const [offering] = await tx.query<{ programYear: string }>(
    'select program_year from aq.offerings where id = $1',
    [offeringId],
  );
  if (!offering) return notFound('offering');
  return new Refusal('INVALID_STATE', `The program year ${offering.programYear} has no policy.`);
}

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
    await checkAppealedAnswers(tx, id);
    await cancelUnfinished(tx, [id], { actor, reason: 'The application was edited.' });
    await createAssessments(tx, [application], 'edit', { actor });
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
): Promise<void> {
  const application = await lockFor(tx, caller, ApplicationAction.CANCEL, id);
  if (application.status === ApplicationStatus.CANCELLED) return;
  requirePossible(ApplicationAction.CANCEL, application);
  const cause = { actor: caller.subject };
  const byStudent = application.student === caller.subject;
  if (!byStudent) audit(tx, 'cancelApplication', `application ${numberOf(id)}`, cause);
  const message = `${byStudent ? 'You' : 'The ministry'} cancelled your application.`;
  await cancelApplications(tx, [application], message, cause);
}

export async function acceptAssessment(
  tx: Transaction,
  caller: Caller,
  id: number,
  assessmentId: number | undefined,
): Promise<void> {
  const application = await lockFor(tx, caller, ApplicationAction.ACCEPT, id);
  if (assessmentId !== undefined && assessmentId !== application.currentAssessmentId) {
    throw new Refusal('CONFLICT', "That assessment is not the application's current one.");
  }
  requirePossible(ApplicationAction.ACCEPT, application);
  moveApplications(tx, 'accept', [application], caller.subject);
}

export async function confirmEnrolment(tx: Transaction, caller: Caller, id: number): Promise<void> {
  const application = await lockFor(tx, caller, ApplicationAction.CONFIRM_ENROLMENT, id);
  requirePossible(ApplicationAction.CONFIRM_ENROLMENT, application);
  moveApplications(tx, 'confirm', [application], caller.subject);
}

/** Returns the new assessment's id. */
export function reassessApplication(
  tx: Transaction,
  request: Request,
  id: number,
  cause: Cause,
): Promise<number> {
  return once(tx, request, 'reassessApplication', [id, cause.reason], async () => {
    audit(tx, 'reassessApplication', `application ${numberOf(id)}`, cause);
    const application = await lockFor(tx, request.caller, ApplicationAction.REASSESS, id);
    requirePossible(ApplicationAction.REASSESS, application);
    await createAssessments(tx, [application], 'ministryOrder', cause);
    return application.currentAssessmentId;
  });
}
