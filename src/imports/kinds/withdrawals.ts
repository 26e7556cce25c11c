import {
  describeEarlierWithdrawal,
  withdrawalOn,
  withdrawByFile,
} from '../../applications/actions/withdraw-by-file.js';
import { tryAction } from '../../applications/run-action.js';
import type { Actor } from '../../auth/caller.js';
import { taking } from '../../batches/batch-work.js';
import { findPendingItems } from '../../batches/pending-items.js';
import type { Transaction } from '../../database/transaction.js';
import { idOfNumber } from '../../entities/application-number.js';
import { ApplicationStatus } from '../../entities/application.js';
import { BatchKind } from '../../entities/batch.js';
import type { Refusal } from '../../errors/errors.js';
import { findListed, hasSin, locationsLimiting, naming, type Listed } from '../find-listed.js';
import type { ImportKind, Finding } from '../import-kind.js';
import { settleDates } from '../settle-dates.js';
import {
  readWithdrawalFile,
  WITHDRAWAL_LAYOUT,
  type WithdrawalRecord,
} from '../withdrawal-file/read-withdrawal-file.js';

const NO_MATCH = 'No application at your locations has this number and SIN.';
const SIN_MISSING =
  'The SIN is missing. It may be blank only for an application at your locations that has none.';
const OTHER_SCHOOL =
  'The header names a location that is not one of yours. Is this the right file?';

export const withdrawalsImport: ImportKind<WithdrawalRecord> = {
  who: withdrawByFile.who,
  batchKind: BatchKind.WITHDRAWAL,
  work: { apply: taking(withdrawByFile, ({ detail }) => withdrawalOn(detail)) },
  layoutFor: () => WITHDRAWAL_LAYOUT,

  async read(content, { caller }, sql) {
    const locations = locationsLimiting(caller);
    const { records, errors, warnings, location } = await settleDates(
      sql,
      locations,
      await readWithdrawalFile(content),
    );
    if (location && locations?.every((code) => code.toUpperCase() !== location.code.toUpperCase()))
      warnings.push({ line: location.line, message: OTHER_SCHOOL });
    return { entries: records, errors, warnings };
  },

  async review(tx, { caller, dataKey }, records) {
    // Pending items are read before the applications, so that an item that is applied between the
    // two reads shows in at least one of them.
    const pending = await tx.own(PendingDates).read(tx, caller);
    const orders = records.map(({ applicationNumber, withdrawalDate }) => ({
      id: idOfNumber(applicationNumber) ?? 0,
      input: withdrawalOn(withdrawalDate),
    }));
    const [found, refusals] = await Promise.all([
      findListed(
        tx,
        caller,
        records.map(({ applicationNumber }) => applicationNumber),
      ),
      tryAction(tx, withdrawByFile, { caller }, orders),
    ]);
    return records.map(({ sin, withdrawalDate: date }, index) => {
      const application = found[index];
      // The number is not kept: it may be a SIN that was typed into the wrong column.
      if (!application || !hasSin(application, dataKey, sin))
        return sin === '' ? { error: SIN_MISSING } : { skipReason: NO_MATCH };
      const assertions = [
        { about: application.number, value: date, otherwise: 'this application another date' },
      ];
      const outcome = outcomeOf(
        application,
        date,
        refusals[index],
        pending.get(application.applicationId),
      );
      return { ...naming(application), assertions, ...outcome };
    });
  },
};

function outcomeOf(
  { status }: Listed,
  date: string,
  refusal: Refusal | undefined,
  pendingDate: string | null | undefined,
): Finding {
  // A wrong date, or a student who never enrolled, is for the school to put right before anything is applied.
  const isMistake =
    refusal?.code === 'BAD_USER_INPUT' ||
    (refusal?.code === 'INVALID_STATE' && status !== ApplicationStatus.COMPLETED);
  if (refusal && !isMistake) return { skipReason: refusal.message };
  if (pendingDate !== undefined)
    return {
      skipReason: describeEarlierWithdrawal(
        'is being withdrawn by an earlier file',
        pendingDate,
        date,
      ),
    };
  return refusal ? { error: refusal.message } : { detail: date };
}

/**
 * The date on which an earlier file is about to withdraw each application. They are read once for a review.
 */
class PendingDates {
  private dates: Map<number, string | null> | undefined;

  async read(tx: Transaction, caller: Actor): Promise<Map<number, string | null>> {
    if (this.dates) return this.dates;
    const items = await findPendingItems(tx, BatchKind.WITHDRAWAL);
    const orders = items.map(({ applicationId, detail }) => ({
      id: applicationId ?? 0,
      input: withdrawalOn(detail),
    }));
    const refusals = await tryAction(tx, withdrawByFile, { caller }, orders);
    // This drops the items that the caller could not apply, such as those at other locations.
    const coming = orders.filter((_, index) => !refusals[index]);
    return (this.dates = new Map(coming.map(({ id, input }) => [id, input.endDate])));
  }
}
