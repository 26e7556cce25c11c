import type { Action } from '../../applications/action.js';
import { confirmEnrolment } from '../../applications/actions/confirm-enrolment.js';
import { declineEnrolment } from '../../applications/actions/decline-enrolment.js';
import { runAction, tryAction, type Order } from '../../applications/run-action.js';
import type { Step } from '../../batches/batch-work.js';
import { ApplicationStatus } from '../../entities/application.js';
import { BatchKind } from '../../entities/batch.js';
import { orRefusal } from '../../errors/errors.js';
import { findListed, naming } from '../find-listed.js';
import type { ImportKind } from '../import-kind.js';
import { ifFilled, readEntries } from '../read-entries.js';
import { masked, readApplicationNumber, readText, readYesNo } from '../table/cells.js';
import { NUMBER_COLUMN } from '../table/headings.js';
import type { Layout } from '../table/table.js';

interface Entry {
  number: string;
  /** Undefined if the school has not said. */
  isEnrolled: boolean | undefined;
  reason: string;
}

const LAYOUT: Layout<'number' | 'enrolled' | 'reason'> = {
  columns: {
    number: NUMBER_COLUMN,
    enrolled: {
      title: 'Enrolled',
      otherHeadings: /^(?:(?:is)?enroll?ed|confirmed|inscrite?)$/,
      isOptional: true,
      impliedValue: 'yes',
    },
    reason: { title: 'Reason', otherHeadings: /^(?:raison|motif)$/, isOptional: true },
  },
};

export const confirmationsImport: ImportKind<Entry> = {
  who: confirmEnrolment.who,
  batchKind: BatchKind.CONFIRMATIONS,
  layoutFor: () => LAYOUT,

  read: (content) =>
    readEntries(content, LAYOUT, () => (cells, take) => {
      // A blank may mean "undecided", so it confirms nothing: a confirmation leads to a payment.
      const isEnrolled = ifFilled(cells.enrolled, (text) => take(readYesNo('"Enrolled"', text)));
      const reason =
        isEnrolled === false ? take(readText('reason for the student', cells.reason)) : '';
      return { number: take(readApplicationNumber(cells.number)), isEnrolled, reason };
    }),

  async review(tx, asked, entries) {
    const found = await findListed(
      tx,
      asked.caller,
      entries.map(({ number }) => number),
    );
    const steps = entries.map((input, index) => ({
      applicationId: found[index]?.applicationId ?? null,
      input,
    }));
    const refusals = await decide(steps, (action, orders) => tryAction(tx, action, asked, orders));
    return entries.map(({ number, isEnrolled, reason }, index) => {
      const application = found[index];
      if (!application)
        return {
          detail: masked(number.replace(/^0/, '')),
          skipReason: 'No application at your locations has this number.',
        };
      const finding = naming(application);
      if (isEnrolled === undefined)
        return { ...finding, skipReason: 'It does not say whether the student is enrolled.' };
      const fault = isEnrolled
        ? undefined
        : orRefusal(() => declineEnrolment.checkInput?.({ reason }));
      const isConfirmed = isEnrolled && application.status === ApplicationStatus.COMPLETED;
      return {
        ...finding,
        detail: isEnrolled ? 'Enrolled' : 'Not enrolled',
        input: { isEnrolled, reason },
        error: fault?.message,
        skipReason: isConfirmed ? 'It is already confirmed.' : refusals[index]?.message,
        assertions: [
          {
            about: number,
            value: String(isEnrolled),
            otherwise: 'this application the other answer',
          },
        ],
      };
    });
  },

  work: {
    hasInputs: true,
    apply: (tx, orderer, steps: Step<Entry>[]) =>
      decide(steps, (action, orders) => runAction(tx, action, orderer, orders)),
  },
};

/**
 * Runs the declines before the confirmations, because a decline locks students, who come before
 * applications in the lock order.
 */
async function decide<Outcome>(
  steps: Pick<Step<Entry>, 'applicationId' | 'input'>[],
  take: (action: Action<unknown>, orders: Order<unknown>[]) => Promise<Outcome[]>,
): Promise<Outcome[]> {
  const ordersWith = (answer: boolean): Order<unknown>[] =>
    steps.flatMap(({ applicationId, input }) =>
      !!input.isEnrolled === answer ? { id: applicationId ?? 0, input } : [],
    );
  const declined = await take(declineEnrolment, ordersWith(false));
  const confirmed = await take(confirmEnrolment, ordersWith(true));
  return steps.map(({ input }) => (input.isEnrolled ? confirmed : declined).shift() as Outcome);
}
