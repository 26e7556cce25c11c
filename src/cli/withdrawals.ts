import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf, UsageError } from '../errors/errors.js';
import { ServiceClient, type ClientOptions } from './client.js';
import { BatchProgressDocument, UploadWithdrawalsDocument } from './operations.generated.js';
import { drawBar } from './progress-bar.js';

/** Returns false if the file has errors. */
export async function sendWithdrawals(
  file: string,
  options: ClientOptions & { dryRun?: boolean },
): Promise<boolean> {
  const bytes = await readFile(file, 'base64').catch((error: unknown) => {
    throw new UsageError(`${file}: cannot be read: ${messageOf(error)}`);
  });
  const content = `data:;base64,${bytes}`;
  const school = await ServiceClient.as('institution', options);
  const dryRun = options.dryRun ?? false;
  const receipt = (
    await school.request(UploadWithdrawalsDocument, { content, dryRun, fileName: basename(file) })
  ).uploadWithdrawals;
  const findings = [
    ...receipt.errors.map((finding) => ({ ...finding, level: 'error' })),
    ...receipt.warnings.map((finding) => ({ ...finding, level: 'skipped' })),
    ...(dryRun ? receipt.withdrawals : []).map(({ line, number, studentName, endDate }) => ({
      line,
      level: 'to withdraw',
      message: `${number}${studentName ? ` (${studentName})` : ''} on ${endDate}`,
    })),
  ].sort((a, b) => a.line - b.line);
  const report = findings.map(({ line, level, message }) => `line ${line}: ${level}: ${message}`);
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
  await followBatch(school, id).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
    const accepted = `The file was accepted as batch ${id} and will be applied`;
    throw new UsageError(`${accepted}, but its progress cannot be shown. ${error.message}`);
  });
  return true;
}

async function followBatch(school: ServiceClient, id: string): Promise<void> {
  for await (const { batchProgress } of school.subscribe(BatchProgressDocument, { id })) {
    const { doneCount, itemCount, appliedCount, skippedCount } = batchProgress;
    drawBar(doneCount, itemCount);
    if (doneCount < itemCount) continue;
    console.log(`Batch ${id}: ${appliedCount} applied, ${skippedCount} skipped.`);
  }
}
