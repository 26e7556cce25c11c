import { canSee, isMinistry, notFound } from '../../auth/access.js';
import type { Caller } from '../../auth/caller.js';
import type { Application } from '../../entities/application.js';
import { AssessmentTrigger, type StudentAssessment } from '../../entities/student-assessment.js';
import type { JsonObject } from '../../values/json.js';
import { applicationById, policyOfOffering } from './lookups.js';
import type { Reader } from './reader.js';

/** Each of these would tell a school something that is between the student and the ministry. */
const PRIVATE_TRIGGERS = [
  AssessmentTrigger.STUDENT_APPEAL,
  AssessmentTrigger.RELATED_APPLICATION_CHANGED,
];

type Belonging = Pick<StudentAssessment, 'applicationId'>;

/** The application, if the caller sees it only as its school. */
async function seenAsSchool(
  read: Reader,
  caller: Caller,
  { applicationId }: Belonging,
): Promise<Application | undefined> {
  const application = await read.load(applicationById, applicationId);
  if (!application) throw notFound('application');
  return canSee(caller, 'answers', application) ? undefined : application;
}

function mayBeSchool(caller: Caller): boolean {
  return !isMinistry(caller) && caller.roles.includes('institution');
}

/**
 * The names in a result that the caller may see, or undefined if they may see all of it. A school sees only
 * the policy's `schoolFields`.
 */
export async function namesSeen(
  read: Reader,
  caller: Caller,
  assessment: Belonging,
): Promise<string[] | undefined> {
  const application = mayBeSchool(caller) && (await seenAsSchool(read, caller, assessment));
  if (!application) return undefined;
  return (await read.load(policyOfOffering, application.offeringId))?.schoolFields ?? [];
}

export function onlyNames(result: JsonObject, names: string[] | undefined): JsonObject {
  if (!names) return result;
  return Object.fromEntries(Object.entries(result).filter(([name]) => names.includes(name)));
}

export function triggerAsSeen(
  read: Reader,
  caller: Caller,
  assessment: StudentAssessment,
): AssessmentTrigger | Promise<AssessmentTrigger> {
  const { trigger } = assessment;
  if (!mayBeSchool(caller) || !PRIVATE_TRIGGERS.includes(trigger)) return trigger;
  return seenAsSchool(read, caller, assessment).then((application) =>
    application ? AssessmentTrigger.MANUAL_REASSESSMENT : trigger,
  );
}
