import { sameKey } from '../../database/row-lists.js';
import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { NotificationKind } from '../../entities/notification.js';
import type { JsonObject } from '../../values/json.js';
import { declineReasonIn } from '../decline.js';
import { notifying } from '../notify.js';
import { logApplicationEvents } from './move-applications.js';
import { APPLICATION_MOVES } from './moves.js';

const MESSAGES = {
  ready: 'Your assessment is ready. Open your application to see your award.',
  declined: 'Your assessment is ready, and gives no award. Open your application to see why.',
  unchanged: 'Your application was assessed again, and nothing changed.',
  calledOff: 'The reassessment of your application was called off, and nothing changed.',
};

export interface Offer {
  applicationId: number;
  assessmentId: number;
  result: JsonObject;
}

const { offerAward, keepAcceptance } = APPLICATION_MOVES;

const OFFER = `
  with offer as (
    select application_id, current_assessment_id as assessment_id, student, is_declined,
           given.assessment = offered_assessment_id as is_called_off,
           (select result from aq.student_assessments where id = offered_assessment_id)
             = (select result from aq.student_assessments where id = given.assessment) as is_unchanged
    from unnest($applicationIds::bigint[], $assessmentIds::bigint[], $areDeclined::boolean[])
           as given (application_id, assessment, is_declined),
         aq.applications
    where ${sameKey('id', 'application_id')} and ($evenIfNotCurrent or current_assessment_id = given.assessment)
  ), moved as (
    update aq.applications
    set application_status = case when is_unchanged and was_accepted then '${keepAcceptance.to}'
                                  else '${offerAward.to}' end::aq.application_status,
        application_status_updated_on = clock_timestamp()
    from offer
    where ${sameKey('id', 'application_id')} and array_position($from, application_status) is not null
    returning application_id, application_status
  ), logged as (
    ${logApplicationEvents('moved', 'application_status', '$actor')}
  )
  ${notifying(
    'offer',
    `'${NotificationKind.ASSESSMENT_READY}'`,
    `case when is_called_off then $calledOff when is_unchanged then $unchanged
          when is_declined then $declined else $ready end`,
  )}`;

/**
 * Tells each student the result that now stands, unless a newer assessment is under way. A result that equals
 * the one that they accepted stays accepted. The transaction must have locked the applications.
 */
export function offerResults(
  tx: Transaction,
  offers: Offer[],
  actor: string,
  { evenIfNotCurrent = false } = {},
): void {
  if (offers.length === 0) return;
  tx.send(OFFER, {
    applicationIds: offers.map(({ applicationId }) => applicationId),
    assessmentIds: offers.map(({ assessmentId }) => assessmentId),
    areDeclined: offers.map(({ result }) => declineReasonIn(result) !== null),
    from: offerAward.from,
    evenIfNotCurrent,
    actor,
    ...MESSAGES,
  });
  tx.wake(TOPICS.feed);
}
