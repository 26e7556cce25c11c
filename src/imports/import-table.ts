import { once, type Request } from '../applications/idempotency.js';
import { notFound } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import { readAsStored, storeBatch, type NewBatchItem } from '../batches/store-batch.js';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Sql } from '../database/connection.js';
import type { Database } from '../database/database.js';
import type { Transaction } from '../database/transaction.js';
import type { Policy } from '../entities/policy.js';
import { requireFinished } from '../entities/unfinished-batches.js';
import { badInput, checkName } from '../input/checks.js';
import { requirePolicy } from '../policies/program-years.js';
import { audit, checkNote } from '../records/record.js';
import { pinKey } from '../students/key-in-force.js';
import { actingIn, type Entries, type ImportKind } from './import-kind.js';
import { reviewEntries, type FileReview } from './review-entries.js';
import type { LineMessage } from './table/table.js';

export interface Upload {
  content: string;
  programYear?: string | null | undefined;
  note?: string | null | undefined;
  fileName?: string | null | undefined;
  dryRun: boolean;
}

/** What a file did, or would do. */
export interface Receipt {
  /** Empty if an error blocks the file. */
  accepted: NewBatchItem[];
  skippedCount: number;
  errors: LineMessage[];
  warnings: LineMessage[];
  batchId: number | null;
}

/**
 * An import's name in the audit, and the content that its idempotency key covers. Changing either
 * would make stored keys stop matching.
 */
export interface Operation {
  name: string;
  content: unknown;
}

/** Rolls back the transaction of a file that has errors, and carries the file's review out of it. */
class RefusedFile extends Error {
  constructor(readonly review: FileReview) {
    super('The file has errors.');
  }
}

/** Checks a whole file and, unless it has an error or is a dry run, stores the batch that applies it. */
export async function importTable<Entry>(
  database: Database,
  kind: ImportKind<Entry>,
  request: Request,
  upload: Upload,
  operation: Operation,
): Promise<Receipt> {
  const caller = actingIn(kind.who, request.caller);
  const { content, programYear, note, fileName, dryRun } = upload;
  const cause = { actor: caller.subject, reason: note };
  if (typeof fileName === 'string') checkName('fileName', fileName);
  if (kind.needs?.includes('note') && !note && !dryRun)
    throw badInput('note', 'is needed for this kind');
  checkNote(cause);
  const asked = { ...request, caller, year: await yearFor(database, kind, programYear) };
  const file = await kind.read(content, asked, database);
  const review = async (tx: Transaction): Promise<FileReview> => {
    await pinKey(tx, request.dataKey);
    return reviewEntries(tx, kind, asked, file.entries);
  };

  if (dryRun) return receiptOf(file, await report(review), null);
  try {
    return await database.transaction(async (tx) => {
      let reviewed: FileReview | undefined;
      const batchId = await once(tx, request, operation.name, operation.content, async () => {
        // A school's upload must see the lines that the one before it accepted.
        takeAdvisoryLock(tx, ...caller.locations.map((code) => `upload:${code}`));
        if (kind.isOneAtATime) {
          takeAdvisoryLock(tx, `import:${kind.batchKind}`);
          await requireFinished(tx, [kind.batchKind], 'still applying an earlier file');
        }
        reviewed = await review(tx);
        if (file.errors.length > 0 || reviewed.errors.length > 0) throw new RefusedFile(reviewed);
        const isSchool = caller.roles.includes('institution');
        const about =
          reviewed.locations.length > 0 ? reviewed.locations : caller.locations.toSorted();
        const id = await storeBatch(tx, kind.batchKind, reviewed.items, cause, {
          locations: isSchool ? about : [],
          fileName,
          dataKey: kind.work.hasInputs && request.dataKey,
        });
        if (!isSchool) audit(tx, operation.name, `batch ${id}`, cause);
        return id;
      });
      // A repeated request gets its first receipt, even if the file would be refused today.
      reviewed ??= await recallReview(tx, caller, batchId);
      return receiptOf({ ...file, errors: [] }, reviewed, batchId);
    });
  } catch (error) {
    if (!(error instanceof RefusedFile)) throw error;
    return receiptOf(file, await report(() => Promise.resolve(error.review)), null);
  }

  /**
   * Gives the review of a file that is not applied. Its rows were still looked up, which some kinds audit.
   */
  function report(find: typeof review): Promise<FileReview> {
    return database.transaction((tx) => {
      if (kind.auditsDryRun)
        audit(
          tx,
          operation.name,
          `a check of ${file.entries.length} rows of ${kind.batchKind}`,
          cause,
        );
      return find(tx);
    });
  }
}

export async function yearFor(
  sql: Sql,
  { needs }: ImportKind<unknown>,
  programYear: Upload['programYear'],
): Promise<Policy | undefined> {
  if (programYear) checkName('programYear', programYear);
  if (!needs?.includes('programYear')) return undefined;
  if (!programYear) throw badInput('programYear', 'is needed for this kind');
  return requirePolicy(sql, programYear);
}

/** Rebuilds the receipt for a repeated request, unless the caller has since lost one of its locations. */
async function recallReview(tx: Transaction, caller: Actor, batchId: number): Promise<FileReview> {
  const elsewhere = await tx.query('select from aq.batches where id = $1 and not locations <@ $2', [
    batchId,
    [...caller.locations],
  ]);
  if (elsewhere.length > 0) throw notFound('upload');
  return { items: await readAsStored(tx, batchId), errors: [], locations: [] };
}

function receiptOf(
  file: Entries<unknown>,
  { items, errors }: FileReview,
  batchId: number | null,
): Receipt {
  const skipped = items.flatMap(({ line, sheet, applicationId, detail, skipReason }) => {
    // A line may have many entries, so an entry that names no application is quoted in its warning.
    const what = detail && !applicationId ? `"${detail}": ` : '';
    return skipReason ? { line, sheet, message: what + skipReason } : [];
  });
  const sheets = [...new Set(file.entries.map(({ sheet }) => sheet))];
  const inOrder = (messages: LineMessage[]): LineMessage[] =>
    messages.sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line);
  const allErrors = inOrder([...file.errors, ...errors]);
  return {
    accepted: allErrors.length > 0 ? [] : items.filter(({ skipReason }) => !skipReason),
    skippedCount: skipped.length,
    errors: allErrors,
    warnings: inOrder([...file.warnings, ...skipped]),
    batchId,
  };
}
