import type { YearsByApplication } from '../../assessments/yearly-limits/read-years.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { unlessItCan, type Action, type Case } from '../action.js';
import { endingApplications, isCancelled } from '../end-applications.js';
import { checkPublicReason, withReason, type PublicReason } from '../public-reason.js';

export const voidAward: Action<{ reason: string }, object, void, YearsByApplication> = {
  name: 'voidAward',
  description:
    'undo a confirmed award, which moves the application from COMPLETED to CANCELLED. ' +
    'The record of awards gets a change to null. A repeat changes nothing.',
  who: CASEWORKERS,
  checkInput: checkPublicReason,
  isDone: isCancelled,
  // A wrong award must be able to leave the accounts, even if its student has been erased.
  worksAfterErasure: true,
  obstacle: ({ application }) => {
    const obstacle = unlessItCan('void', application, 'voided');
    return obstacle && `${obstacle} Cancel it instead.`;
  },
  ...endingApplications({ move: 'void', awardCause: 'VOID', messageOf }),
  history: (one) => ({ kind: HistoryKind.VOIDED, reason: messageOf(one) }),
};

function messageOf({ input }: Case<PublicReason>): string {
  return withReason(
    'The ministry has voided your award, and your application is cancelled.',
    input,
  );
}
