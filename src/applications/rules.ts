import { declineReasonIn } from '../assessments/decline.js';
import {
  lockApplications,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import { APPLICATION_MOVES, canMove } from '../assessments/statuses/moves.js';
import { CASEWORKERS, type Caller, type Role } from '../auth/caller.js';
import type { Transaction } from '../database/transaction.js';
import { ApplicationStatus, type Application } from '../entities/application.js';
import { Refusal } from '../errors/errors.js';
import type { JsonObject } from '../values/json.js';
import { actsFor, canSee, notFound } from './access.js';

export enum ApplicationAction {
  EDIT = 'EDIT',
  CANCEL = 'CANCEL',
  ACCEPT = 'ACCEPT',
  APPEAL = 'APPEAL',
  CONFIRM_ENROLMENT = 'CONFIRM_ENROLMENT',
  REPORT_STANDING = 'REPORT_STANDING',
  REVERSE_STANDING = 'REVERSE_STANDING',
  REASSESS = 'REASSESS',
  SET_FACTS = 'SET_FACTS',
  RELEASE = 'RELEASE',
}

interface Situation extends Pick<
  Application,
  'student' | 'locationCode' | 'status' | 'standing' | 'sameSinAs' | 'erasedOn'
> {
  /** Its newest Completed assessment. */
  awardedById: number | undefined;
  isDeclined: boolean;
}

interface Rule {
  who: readonly Role[];
  /** Why it cannot be done now. */
  obstacle: (situation: Situation) => string | undefined;
}

const { COMPLETED, CANCELLED } = ApplicationStatus;

/** With no answers left, another assessment could only give a wrong award. */
const ERASED = "The student's data was erased, so this application can no longer change.";

const RULES: Record<ApplicationAction, Rule> = {
  EDIT: {
    who: ['student'],
    obstacle: ({ status }) => unless(canMove(APPLICATION_MOVES.cancel, status), status, 'edited'),
  },
  CANCEL: {
    who: ['student', ...CASEWORKERS],
    obstacle: ({ status }) =>
      unless(canMove(APPLICATION_MOVES.cancel, status), status, 'cancelled'),
  },
  ACCEPT: {
    who: ['student'],
    obstacle: ({ status, isDeclined }) =>
      unless(canMove(APPLICATION_MOVES.accept, status), status, 'accepted') ??
      (isDeclined ? 'The application was declined, so there is no award to accept.' : undefined),
  },
  CONFIRM_ENROLMENT: {
    who: ['institution'],
    obstacle: ({ status }) =>
      unless(canMove(APPLICATION_MOVES.confirm, status), status, 'confirmed'),
  },
  APPEAL: {
    who: ['student'],
    obstacle: ({ status, awardedById }) =>
      unless(status !== CANCELLED, status, 'appealed') ??
      (awardedById ? undefined : 'There is no award to appeal yet.'),
  },
  REPORT_STANDING: { who: ['institution'], obstacle: standingObstacle },
  REVERSE_STANDING: {
    who: CASEWORKERS,
    obstacle: ({ standing }) => (standing ? undefined : 'There is no standing to reverse.'),
  },
  REASSESS: { who: CASEWORKERS, obstacle: reassessmentObstacle },
  SET_FACTS: { who: [...CASEWORKERS, 'integration'], obstacle: reassessmentObstacle },
  RELEASE: {
    who: CASEWORKERS,
    obstacle: ({ status, sameSinAs }) =>
      unless(status !== CANCELLED, status, 'released') ??
      (sameSinAs ? undefined : 'The application is not held.'),
  },
};

export function reassessmentObstacle({
  status,
  erasedOn,
}: Pick<Application, 'status' | 'erasedOn'>): string | undefined {
  return erasedOn ? ERASED : unless(status !== CANCELLED, status, 'reassessed');
}

export function standingObstacle({
  status,
  standing,
  erasedOn,
}: Pick<Application, 'status' | 'standing' | 'erasedOn'>): string | undefined {
  if (erasedOn) return ERASED;
  if (status !== COMPLETED) {
    return `The application's status is ${status}; a standing needs a Completed application.`;
  }
  if (!standing) return undefined;
  const reported = standing.kind.toLowerCase().replaceAll('_', ' ');
  return `A standing (${reported}) is already reported; the ministry must reverse it first.`;
}

function unless(allowed: boolean, status: ApplicationStatus, verb: string): string | undefined {
  return allowed ? undefined : `The application's status is ${status}, so it cannot be ${verb}.`;
}

/** An award that will never be taken up can still be cancelled after an erasure, for the accounts. */
function obstacleTo(action: ApplicationAction, situation: Situation): string | undefined {
  if (situation.erasedOn && action !== ApplicationAction.CANCEL) return ERASED;
  return RULES[action].obstacle(situation);
}

export function actionsOpenTo(caller: Caller, situation: Situation): ApplicationAction[] {
  return Object.values(ApplicationAction).filter(
    (action) => actsFor(caller, RULES[action].who, situation) && !obstacleTo(action, situation),
  );
}

/** Locks an application for someone who may take the action, whether or not now. */
export async function lockFor(
  tx: Transaction,
  caller: Caller,
  action: ApplicationAction,
  id: number,
): Promise<LockedApplication & Situation> {
  const [[application], [awardedBy]] = await Promise.all([
    lockApplications(tx, [id]),
    tx.query<{ id: number; result: JsonObject }>(
      `select id, result from aq.student_assessments
       where application_id = $1 and result is not null order by sequence desc limit 1`,
      [id],
    ),
  ]);
  if (!application || !canSee(caller, 'application', application)) throw notFound('application');
  if (!actsFor(caller, RULES[action].who, application)) {
    throw new Refusal('FORBIDDEN', 'You may not do that to this application.');
  }
  return {
    ...application,
    awardedById: awardedBy?.id,
    isDeclined: declineReasonIn(awardedBy?.result) !== null,
  };
}

export function requirePossible(action: ApplicationAction, situation: Situation): void {
  const obstacle = obstacleTo(action, situation);
  if (obstacle) throw new Refusal('INVALID_STATE', obstacle);
}
