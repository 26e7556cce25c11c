import type { NewBatchItem } from '../batches/store-batch.js';
import type { Sql } from '../database/connection.js';
import { idOfNumber } from '../entities/application-number.js';
import type { LineMessage } from './table/table.js';
import type { WithdrawalFile } from './withdrawal-file/read-withdrawal-file.js';

interface AcceptedLine {
  line: number;
  number: string;
  studentName: string | null;
  endDate: string;
}

export interface WithdrawalReceipt {
  appliedCount: number;
  skippedCount: number;
  withdrawals: AcceptedLine[];
  errors: LineMessage[];
  warnings: LineMessage[];
  batchId: number | null;
}

export interface Findings {
  items: NewBatchItem[];
  errors: LineMessage[];
}

export async function receiptOf(
  sql: Sql,
  { location }: WithdrawalFile,
  callerLocations: string[],
  { items, errors }: Findings,
  batchId: number | null,
): Promise<WithdrawalReceipt> {
  const skipped = items.flatMap(({ line, skipReason: message }) =>
    message ? { line, message } : [],
  );
  const accepted = errors.length > 0 ? [] : items.filter(({ skipReason }) => !skipReason);
  const names = await sql.query<{ name: string | null }>(
    `select (select name from aq.sign_ins
             where subject = (select student from aq.applications where id = listed.id))
     from unnest($1::bigint[]) with ordinality as listed (id, place) order by place`,
    [accepted.map(({ number }) => idOfNumber(number ?? '') ?? 0)],
  );
  const withdrawals = accepted.map(({ line, number, detail }, index) => ({
    line,
    number: number ?? '',
    studentName: names[index]?.name ?? null,
    endDate: detail ?? '',
  }));
  const isOwn = callerLocations.some((code) => code.toUpperCase() === location?.code.toUpperCase());
  const message = 'The header names a location that is not one of yours. Is this the right file?';
  return {
    appliedCount: accepted.length,
    skippedCount: skipped.length,
    withdrawals,
    errors,
    warnings: location && !isOwn ? [{ line: location.line, message }, ...skipped] : skipped,
    batchId,
  };
}
