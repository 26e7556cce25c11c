import type { Transaction } from '../database/transaction.js';
import { NotificationKind } from '../entities/notification.js';
import { isSameJson, type JsonObject } from '../json.js';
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
}

/** Tells each student the result that now stands. One that equals what they accepted stays accepted. */
export async function offerResults(tx: Transaction, offers: Offer[], actor: string): Promise<void> {
  const earlierIds = offers.flatMap(({ application }) => application.offeredAssessmentId ?? []);
  const earlier =
    earlierIds.length === 0
      ? []
      : await tx.query<{ id: number; result: JsonObject }>(
          'select id, result from aq.student_assessments where id = any($1)',
          [earlierIds],
        );
  const earlierResults = new Map<number | null, JsonObject>(
    earlier.map(({ id, result }) => [id, result]),
  );
  const byMessage = new Map<string, LockedApplication[]>();
  const stillAccepted = new Set<LockedApplication>();
  for (const { application, assessmentId, result } of offers) {
    const { offeredAssessmentId, wasAccepted } = application;
    const before = earlierResults.get(offeredAssessmentId);
    let message = declineReasonIn(result) === null ? READY : DECLINED;
    if (before && isSameJson(before, result)) {
      message = assessmentId === offeredAssessmentId ? CALLED_OFF : UNCHANGED;
      if (wasAccepted) stillAccepted.add(application);
    }
    if (!byMessage.get(message)?.push(application)) byMessage.set(message, [application]);
  }
  moveApplications(tx, 'keepAcceptance', [...stillAccepted], actor);
  moveApplications(
    tx,
    'offerAward',
    offers.map(({ application }) => application),
    actor,
  );
  for (const [message, applications] of byMessage) {
    notifyStudents(tx, applications, NotificationKind.ASSESSMENT_READY, message);
  }
}
