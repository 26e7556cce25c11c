import { locationsOf, notFound } from '../applications/access.js';
import { once, type Request } from '../applications/idempotency.js';
import { holdKey } from '../applications/personal-data/key-in-force.js';
import { studyPeriodCheck } from '../applications/standings.js';
import {
  LOCKED_COLUMNS,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import type { Caller } from '../auth/caller.js';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Database } from '../database/database.js';
import type { Transaction } from '../database/transaction.js';
import { idOfNumber } from '../entities/application-number.js';
import { ApplicationStatus } from '../entities/application.js';
import { Batch, BatchKind } from '../entities/batch.js';
import { checkName } from '../input/checks.js';
import { settleDates } from './settle-dates.js';
import { storeBatch, type NewBatchItem } from './store-batch.js';
import {
  readWithdrawalFile,
  type WithdrawalFile,
  type WithdrawalRecord,
} from './withdrawal-file/read-withdrawal-file.js';
import { findPendingWithdrawals, withdrawalCheck } from './withdrawal-obstacles.js';
import { receiptOf, type Findings, type WithdrawalReceipt } from './withdrawal-receipt.js';

const NO_MATCH = 'No application at your locations has this number and SIN.';
const SIN_MISSING =
  'The SIN is missing. It may be blank only for an application at your locations that has none.';
const LOOKUP_CHUNK = 5_000;

interface Review extends Findings {
  /** Those of the applications that its lines matched. */
  locations: string[];
}

type Candidate = LockedApplication & { sinHash: Buffer | null };

/** Carries a refused file's review out of the transaction, which then leaves nothing behind. */
class RefusedFile extends Error {
  constructor(readonly review: Review) {
    super('The file has errors.');
  }
}

interface Upload {
  content: string;
  fileName: string | null;
  dryRun: boolean;
}

export async function uploadWithdrawals(
  database: Database,
  request: Request,
  { content, fileName, dryRun }: Upload,
): Promise<WithdrawalReceipt> {
  if (fileName !== null) checkName('fileName', fileName);
  const { caller } = request;
  const locations = locationsOf(caller).toSorted();
  const file = await settleDates(database, locations, readWithdrawalFile(content));
  const receipt = (findings: Findings, batchId: number | null): Promise<WithdrawalReceipt> =>
    receiptOf(database, file, locations, findings, batchId);
  if (dryRun) return receipt(await database.transaction((tx) => review(tx, request, file)), null);
  try {
    const { items, batchId } = await database.transaction(async (tx) => {
      let items: NewBatchItem[] | undefined;
      const batchId = await once(tx, request, 'uploadWithdrawals', content, async () => {
        // An upload must see the lines that the one before it accepted.
        for (const code of locations) takeAdvisoryLock(tx, `upload:${code}`);
        const reviewed = await review(tx, request, file);
        if (reviewed.errors.length > 0) throw new RefusedFile(reviewed);
        items = reviewed.items;
        const about = reviewed.locations.length > 0 ? reviewed.locations : locations;
        const id = await storeBatch(
          tx,
          BatchKind.WITHDRAWAL,
          items,
          { actor: caller.subject },
          about,
        );
        tx.update(Batch, { id }, { fileName });
        return id;
      });
      if (!items) await requireLocationsOf(tx, batchId, locations);
      // Only accepted lines have a date, so this gives the first answer again.
      items ??= await tx.query<NewBatchItem>(
        `select line, number, detail, case when detail is null then skip_reason end as skip_reason
         from aq.batch_items where batch_id = $1 order by position`,
        [batchId],
      );
      return { items, batchId };
    });
    return await receipt({ items, errors: [] }, batchId);
  } catch (error) {
    if (error instanceof RefusedFile) return receipt(error.review, null);
    throw error;
  }
}

/** A repeat gives the receipt again, which someone who has since left the school may not read. */
async function requireLocationsOf(tx: Transaction, batchId: number, held: string[]): Promise<void> {
  const elsewhere = await tx.query('select from aq.batches where id = $1 and not locations <@ $2', [
    batchId,
    held,
  ]);
  if (elsewhere.length > 0) throw notFound('upload');
}

async function review(
  tx: Transaction,
  { caller, dataKey }: Request,
  file: WithdrawalFile,
): Promise<Review> {
  await holdKey(tx, dataKey);
  // Read before the applications: a line that is applied in between shows in one or the other.
  const pending = await findPendingWithdrawals(tx);
  const candidates = await findCandidates(tx, caller, file.records);
  const misfitOf = await studyPeriodCheck(tx, [...candidates.values()]);
  const obstacleOf = await withdrawalCheck(tx, [...candidates.values()], pending);
  const firstRecords = new Map<number, WithdrawalRecord>();
  const items: NewBatchItem[] = [];
  const locations = new Set<string>();
  const errors = [...file.errors];
  for (const record of file.records) {
    const { line, sin, applicationNumber: number, withdrawalDate: endDate } = record;
    const application = candidates.get(idOfNumber(number) ?? 0);
    if (!application || application.sinHash?.equals(dataKey.hash(sin)) === false) {
      if (sin === '') errors.push({ line, message: SIN_MISSING });
      // The number is not kept: it may be a SIN that was typed into the wrong column.
      else items.push({ line, skipReason: NO_MATCH });
      continue;
    }
    locations.add(application.locationCode);
    const item = { line, number, applicationId: application.id };
    const first = firstRecords.get(application.id);
    if (!first) firstRecords.set(application.id, record);
    const obstacle = obstacleOf(application, endDate);
    const misfit = misfitOf({ application, endDate });
    if (first && first.withdrawalDate !== endDate) {
      errors.push({ line, message: `Line ${first.line} gives this application another date.` });
    } else if (first) {
      items.push({ ...item, skipReason: `It repeats line ${first.line}.` });
    } else if (obstacle && application.status !== ApplicationStatus.COMPLETED) {
      errors.push({ line, message: obstacle });
    } else if (obstacle) {
      items.push({ ...item, skipReason: obstacle });
    } else if (misfit) {
      errors.push({ line, message: misfit });
    } else {
      items.push({ ...item, detail: endDate });
    }
  }
  return { items, errors: errors.sort((a, b) => a.line - b.line), locations: [...locations] };
}

async function findCandidates(
  tx: Transaction,
  caller: Caller,
  records: WithdrawalRecord[],
): Promise<Map<number, Candidate>> {
  const ids = records.map((record) => idOfNumber(record.applicationNumber) ?? 0);
  const candidates = new Map<number, Candidate>();
  while (ids.length > 0) {
    const found = await tx.query<Candidate>(
      `select ${LOCKED_COLUMNS}, (select hash from aq.sins where application_id = id) as sin_hash
       from aq.applications
       where id = any($1) and array_position($2, location_code) is not null`,
      [ids.splice(0, LOOKUP_CHUNK), locationsOf(caller)],
    );
    for (const candidate of found) candidates.set(candidate.id, candidate);
  }
  return candidates;
}
