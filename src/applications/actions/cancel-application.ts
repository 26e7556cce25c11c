import type { YearsByApplication } from '../../assessments/yearly-limits/read-years.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind, Party } from '../../entities/action-record.js';
import { badInput } from '../../input/checks.js';
import { unlessItCan, type Action, type Case } from '../action.js';
import { endingApplications, isCancelled } from '../end-applications.js';
import { checkPublicReason, withReason, type PublicReason } from '../public-reason.js';

/** `message` replaces the usual notification to the student. */
type Cancellation = PublicReason & { message?: string };

export const cancelApplication: Action<Cancellation, object, void, YearsByApplication> = {
  name: 'cancelApplication',
  description: 'cancel an application that is not yet COMPLETED. A repeat changes nothing.',
  who: ['student', ...CASEWORKERS],
  checkInput: checkPublicReason,
  isDone: isCancelled,
  // An award that will never be taken up must still be able to leave the accounts.
  worksAfterErasure: true,
  obstacle: ({ application }) => unlessItCan('cancel', application, 'cancelled'),

  check(_tx, { party }, { reason: note }) {
    if (party === Party.STUDENT && typeof note === 'string')
      throw badInput('note', 'is for the ministry to give');
  },

  ...endingApplications({ move: 'cancel', messageOf }),
  history: (one) => ({ kind: HistoryKind.CANCELLED, reason: messageOf(one) }),
};

function messageOf({ party, input }: Case<Cancellation>): string {
  const who = party === Party.STUDENT ? 'You' : 'The ministry';
  return withReason(input.message ?? `${who} cancelled your application.`, input);
}
