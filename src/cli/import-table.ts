import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Role } from '../auth/caller.js';
import { messageOf, UsageError } from '../errors/errors.js';
import { ServiceClient, type ClientOptions } from './client.js';
import {
  BatchProgressDocument,
  ImportTableDocument,
  type ImportKind,
} from './operations.generated.js';
import { drawBar } from './progress-bar.js';

export interface ImportOptions extends ClientOptions {
  dryRun?: boolean;
  year?: string;
  note?: string;
}

/** Sends a file as a school or as the ministry. Returns false if it has errors. */
export async function sendTable(
  kind: ImportKind,
  file: string,
  role: Role,
  options: ImportOptions,
): Promise<boolean> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new UsageError(`${file}: cannot be read: ${messageOf(error)}`);
  });
  const client = await ServiceClient.as(role, options);
  const { dryRun = false, year: programYear, note } = options;
  const { importTable: receipt } = await client.request(ImportTableDocument, {
    kind,
    content: `data:application/octet-stream;base64,${bytes.toString('base64')}`,
    fileName: basename(file),
    programYear,
    note,
    dryRun,
  });
  const isWithdrawal = kind === 'WITHDRAWALS';
  const findings = [
    ...receipt.errors.map((finding) => ({ ...finding, level: 'error' })),
    ...receipt.warnings.map((finding) => ({ ...finding, level: 'skipped' })),
    ...(receipt.accepted ?? []).map(({ number, studentName, detail, ...place }) => ({
      ...place,
      level: isWithdrawal ? 'to withdraw' : 'to apply',
      message: [number, studentName && `(${studentName})`, isWithdrawal && 'on', detail]
        .filter(Boolean)
        .join(' '),
    })),
  ].sort((a, b) => (a.sheet ?? '').localeCompare(b.sheet ?? '') || a.line - b.line);
  const report = findings.map(
    ({ sheet, line, level, message }) =>
      `${sheet ? `${sheet}, row` : 'line'} ${line}: ${level}: ${message}`,
  );
  if (report.length > 0) console.log(report.join('\n'));

  if (receipt.errorCount > 0) {
    console.log(`Nothing was applied. Errors to correct: ${receipt.errorCount}.`);
    return false;
  }
  if (!receipt.batch) {
    console.log(`Dry run: ${receipt.appliedCount} to apply, ${receipt.skippedCount} to skip.`);
    return true;
  }
  const { id } = receipt.batch;
  await followBatch(client, id).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
    const accepted = `The file was accepted as batch ${id} and will be applied`;
    throw new UsageError(`${accepted}, but its progress cannot be shown. ${error.message}`);
  });
  return true;
}

async function followBatch(client: ServiceClient, id: string): Promise<void> {
  for await (const { batchProgress } of client.subscribe(BatchProgressDocument, { id })) {
    const { doneCount, itemCount, appliedCount, skippedCount } = batchProgress;
    drawBar(doneCount, itemCount);
    if (doneCount < itemCount) continue;
    console.log(`Batch ${id}: ${appliedCount} applied, ${skippedCount} skipped.`);
  }
}
