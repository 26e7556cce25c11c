import type { Transaction } from '../database/transaction.js';
import { NotificationKind } from '../entities/notification.js';
import { groupBy } from '../values/group-by.js';
import type { JsonObject } from '../values/json.js';
import { declineReasonIn } from './decline.js';
import { notifyStudents } from './notify.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import { moveApplications } from './statuses/move-applications.js';

const READY = 'Your assessment is ready. Open your application to see your award.';
const DECLINED = 'Your assessment is ready, and gives no award. Open your application to see why.';
const UNCHANGED = 'Your application was assessed again, and nothing changed.';
const CALLED_OFF = 'The reassessment of your application was called off, and nothing changed.';

export interface Offer {
  application: LockedApplication;
  assessmentId: number;
  result: JsonObject;
  isSameAsOffered: boolean;
}

/** Those of the assessments whose result equals the one that their student last heard of. */
export async function findSameAsOffered(
  tx: Transaction,
  assessmentIds: number[],
): Promise<Set<number>> {
  if (assessmentIds.length === 0) return new Set();
  const same = await tx.query<{ id: number }>(
    `select id from aq.student_assessments as assessment
     where id = any($1) and result = (
       select result from aq.student_assessments
       where id = (select offered_assessment_id from aq.applications where id = assessment.application_id))`,
    [assessmentIds],
  );
  return new Set(same.map(({ id }) => id));
}

function messageOf({ application, assessmentId, result, isSameAsOffered }: Offer): string {
  if (isSameAsOffered)
    return assessmentId === application.offeredAssessmentId ? CALLED_OFF : UNCHANGED;
  return declineReasonIn(result) === null ? READY : DECLINED;
}

/** Tells each student the result that now stands. One that equals what they accepted stays accepted. */
export function offerResults(tx: Transaction, offers: Offer[], actor: string): void {
  const applicationsOf = (some: Offer[]): LockedApplication[] =>
    some.map(({ application }) => application);
  const stillAccepted = offers.filter(
    (offer) => offer.isSameAsOffered && offer.application.wasAccepted,
  );
  moveApplications(tx, 'keepAcceptance', applicationsOf(stillAccepted), actor);
  moveApplications(tx, 'offerAward', applicationsOf(offers), actor);
  for (const [message, told] of groupBy(offers, messageOf)) {
    notifyStudents(tx, applicationsOf(told), NotificationKind.ASSESSMENT_READY, message);
  }
}
