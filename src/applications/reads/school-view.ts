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

/** A school sees only the names that the year's policy lists in `schoolFields`. */
export function resultAsSeen(
  read: Reader,
  caller: Caller,
  assessment: StudentAssessment | undefined,
): JsonObject | null | Promise<JsonObject> {
  const result = assessment?.result ?? null;
  if (!assessment || result === null || !mayBeSchool(caller)) return result;
  return seenAsSchool(read, caller, assessment).then(async (application) => {
    if (!application) return result;
    const names = (await read.load(policyOfOffering, application.offeringId))?.schoolFields ?? [];
    return Object.fromEntries(Object.entries(result).filter(([name]) => names.includes(name)));
  });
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
