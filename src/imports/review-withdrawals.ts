import { idsOf } from '../applications/action.js';
import {
  describeEarlierWithdrawal,
  withdrawalOn,
  withdrawByFile,
} from '../applications/actions/withdraw-by-file.js';
import type { Request } from '../applications/idempotency.js';
import { tryAction } from '../applications/run-action.js';
import { locationsOf } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import { findPendingItems } from '../batches/pending-items.js';
import type { NewBatchItem } from '../batches/store-batch.js';
import type { Transaction } from '../database/transaction.js';
import { idOfNumber } from '../entities/application-number.js';
import { BatchKind } from '../entities/batch.js';
import type { Refusal } from '../errors/errors.js';
import { holdKey } from '../students/key-in-force.js';
import type { WithdrawalFile, WithdrawalRecord } from './withdrawal-file/read-withdrawal-file.js';
import type { Findings } from './withdrawal-receipt.js';

const NO_MATCH = 'No application at your locations has this number and SIN.';
const SIN_MISSING =
  'The SIN is missing. It may be blank only for an application at your locations that has none.';
const LOOKUP_CHUNK = 5_000;

export interface Review extends Findings {
  /** Those of the applications that its lines matched. */
  locations: string[];
}

interface Match {
  applicationId: number;
  locationCode: string;
  isEnrolled: boolean;
  /** Why the withdrawal would be refused now. */
  refusal: Refusal | undefined;
}

/** Says of each line whether it would be applied, skipped, or is an error that refuses the file. */
export async function reviewWithdrawals(
  tx: Transaction,
  request: Request,
  file: WithdrawalFile,
): Promise<Review> {
  await holdKey(tx, request.dataKey);
  // Read before the applications: a line that is applied in between shows in one or the other.
  const pending = await findPendingDates(tx, request.caller);
  const matches = await matchLines(tx, request, file.records);
  const firstRecords = new Map<number, WithdrawalRecord>();
  const items: NewBatchItem[] = [];
  const errors = [...file.errors];
  for (const record of file.records) {
    const { line, sin, applicationNumber: number, withdrawalDate: endDate } = record;
    const match = matches.get(record);
    if (!match) {
      if (sin === '') errors.push({ line, message: SIN_MISSING });
      // The number is not kept: it may be a SIN that was typed into the wrong column.
      else items.push({ line, skipReason: NO_MATCH });
      continue;
    }
    const { applicationId, refusal } = match;
    const item = { line, number, applicationId };
    const first = firstRecords.get(applicationId);
    if (!first) firstRecords.set(applicationId, record);
    const pendingDate = pending.get(applicationId);
    if (first && first.withdrawalDate !== endDate) {
      errors.push({ line, message: `Line ${first.line} gives this application another date.` });
    } else if (first) {
      items.push({ ...item, skipReason: `It repeats line ${first.line}.` });
    } else if (refusal && !isMistake(refusal, match)) {
      items.push({ ...item, skipReason: refusal.message });
    } else if (pendingDate !== undefined) {
      const state = 'is being withdrawn by an earlier file';
      items.push({ ...item, skipReason: describeEarlierWithdrawal(state, pendingDate, endDate) });
    } else if (refusal) {
      errors.push({ line, message: refusal.message });
    } else {
      items.push({ ...item, detail: endDate });
    }
  }
  const locations = new Set([...matches.values()].map(({ locationCode }) => locationCode));
  return { items, errors: errors.sort((a, b) => a.line - b.line), locations: [...locations] };
}

/** A wrong date, or a student who never enrolled, is for the school to put right before anything is applied. */
function isMistake({ code }: Refusal, { isEnrolled }: Match): boolean {
  return code === 'BAD_USER_INPUT' || (code === 'INVALID_STATE' && !isEnrolled);
}

/** For each application that an earlier file is about to withdraw, the date. */
async function findPendingDates(
  tx: Transaction,
  caller: Actor,
): Promise<Map<number, string | null>> {
  const orders = (await findPendingItems(tx, BatchKind.WITHDRAWAL)).map(
    ({ applicationId, detail }) => ({
      id: applicationId ?? 0,
      input: withdrawalOn(detail),
    }),
  );
  const refusals = await tryAction(tx, withdrawByFile, { caller }, orders);
  // Those at other locations are refused as unknown, and those of the caller's own as forbidden.
  const coming = orders.filter((_, index) => !refusals[index]);
  return new Map(coming.map(({ id, input }) => [id, input.endDate]));
}

/** Finds the application of each line by its number and SIN, among those at the caller's locations. */
async function matchLines(
  tx: Transaction,
  { caller, dataKey }: Request,
  records: WithdrawalRecord[],
): Promise<Map<WithdrawalRecord, Match>> {
  const idOf = (record: WithdrawalRecord): number => idOfNumber(record.applicationNumber) ?? 0;
  const matches = new Map<WithdrawalRecord, Match>();
  for (let start = 0; start < records.length; start += LOOKUP_CHUNK) {
    const chunk = records.slice(start, start + LOOKUP_CHUNK);
    const orders = chunk.map((record) => ({
      id: idOf(record),
      input: withdrawalOn(record.withdrawalDate),
    }));
    const [candidates, refusals] = await Promise.all([
      tx.query<Omit<Match, 'refusal'> & { sinHash: Buffer | null; studentHash: Buffer | null }>(
        `select id as application_id, location_code, application_status = 'Completed' as is_enrolled,
                (select hash from aq.sins where application_id = id) as sin_hash,
                (select hash from aq.student_sins where student_id = applications.student_id) as student_hash
         from aq.applications where id = any($1) and array_position($2, location_code) is not null`,
        [idsOf(orders), locationsOf(caller)],
      ),
      tryAction(tx, withdrawByFile, { caller }, orders),
    ]);
    const byId = new Map(candidates.map((candidate) => [candidate.applicationId, candidate]));
    for (const [index, record] of chunk.entries()) {
      const found = byId.get(idOf(record));
      // An application that was submitted with no SIN needs none here, but one that is given must be the student's.
      const hash = found?.sinHash ?? (record.sin === '' ? null : found?.studentHash);
      if (!found || hash?.equals(dataKey.hash(record.sin)) === false) continue;
      matches.set(record, { ...found, refusal: refusals[index] });
    }
  }
  return matches;
}
