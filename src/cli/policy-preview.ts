import { open, type FileHandle } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, UsageError } from '../errors/errors.js';
import { forSpreadsheet } from '../values/for-spreadsheet.js';
import { ServiceClient, type ClientOptions } from './client.js';
import { dollars } from './demo-steps.js';
import {
  CancelPreviewDocument,
  PreviewCsvDocument,
  PreviewFindingsDocument,
  PreviewPolicyDocument,
  PreviewProgressDocument,
} from './operations.generated.js';
import { asResources, readPolicyFiles } from './policy-files.js';
import { drawBar } from './progress-bar.js';

const POLL_MS = 300;

export interface PreviewOptions extends ClientOptions {
  year: string;
  process?: string;
  csv?: string;
}

/** Prints what the files would do to the year's awards. Returns false if the preview was cancelled. */
export async function previewPolicy(paths: string[], options: PreviewOptions): Promise<boolean> {
  const { models } = await readPolicyFiles(paths);
  if (paths.length > 0 && models.length === 0)
    throw new UsageError('A preview needs models. Schemas change no award.');
  const ministry = await ServiceClient.as('ministry', options);
  // The file is opened first, so that a wrong path fails at once. It is emptied only when there is a result.
  const csv = options.csv === undefined ? undefined : await openForWriting(options.csv);
  let isInterrupted = false;
  const interrupt = (): boolean => (isInterrupted = true);
  process.once('SIGINT', interrupt);
  try {
    const { year: programYear, process: processId } = options;
    const asked = { programYear, processId, resources: asResources(models) };
    const { id, changes } = (await ministry.request(PreviewPolicyDocument, asked)).previewPolicy;
    console.log(`Preview ${id} of ${programYear} has begun. Ctrl-C cancels it.`);
    printList('Changes from the release in force:', changes);
    if (!(await follow(ministry, id, () => isInterrupted))) return false;
    process.off('SIGINT', interrupt);
    await printFindings(ministry, id);
    if (csv) await writeCsv(ministry, id, csv);
    return true;
  } finally {
    await csv?.close();
  }
}

function openForWriting(file: string): Promise<FileHandle> {
  return open(file, 'a').catch((error: unknown) => {
    throw new UsageError(`${file}: cannot be written: ${messageOf(error)}`);
  });
}

function found<Preview>({ policyPreview }: { policyPreview: Preview | null }): Preview {
  if (!policyPreview) throw new UsageError('The service no longer has the preview.');
  return policyPreview;
}

/** Waits for the preview to end, and prints its counts. Returns false if it was cancelled. */
async function follow(
  ministry: ServiceClient,
  id: string,
  isInterrupted: () => boolean,
): Promise<boolean> {
  for (; ; await delay(POLL_MS)) {
    if (isInterrupted()) await ministry.request(CancelPreviewDocument, { id });
    const preview = found(await ministry.request(PreviewProgressDocument, { id }));
    const { awardCount, changedCount, unchangedCount, undecidedCount } = preview;
    const doneCount = changedCount + unchangedCount + undecidedCount;
    drawBar(doneCount, awardCount);
    if (!preview.finishedOn) continue;
    if (preview.failure) throw new UsageError(`Preview ${id} failed. ${preview.failure}`);
    console.log(
      preview.cancelledOn
        ? `\nPreview ${id} is cancelled, after ${doneCount} of ${awardCount} awards.`
        : `Awards: ${changedCount} changed, ${unchangedCount} unchanged, ${undecidedCount} undecided.`,
    );
    return !preview.cancelledOn;
  }
}

async function printFindings(ministry: ServiceClient, id: string): Promise<void> {
  const { differences, totalsBefore, mainAmount, largestMovers, items } = found(
    await ministry.request(PreviewFindingsDocument, { id }),
  );
  printList(
    'Totals:',
    Object.entries(differences).map(
      ([name, change]) => `${name}: ${changeIn(name, Number(totalsBefore[name]), Number(change))}`,
    ),
  );
  const amount = mainAmount ?? '';
  printList(
    `Largest changes in ${amount}:`,
    largestMovers.map(({ application, before, after }) => {
      const was = Number(before[amount] ?? 0);
      return `${application.number}: ${changeIn(amount, was, Number(after?.[amount] ?? 0) - was)}`;
    }),
  );
  printList(
    'The first that are undecided:',
    items.nodes.map(({ application, reason }) => `${application.number}: ${reason}`),
  );
}

function printList(heading: string, lines: string[]): void {
  if (lines.length > 0) console.log([heading, ...lines].join('\n  '));
}

function changeIn(name: string, before: number, change: number): string {
  const show = (value: number): string =>
    name.endsWith('Cents')
      ? dollars(value)
      : value.toLocaleString('en-CA', { maximumFractionDigits: 6 });
  if (change === 0) return `${show(before)}, unchanged`;
  return `${show(before)} to ${show(before + change)} (${change > 0 ? '+' : ''}${show(change)})`;
}

async function writeCsv(ministry: ServiceClient, id: string, file: FileHandle): Promise<void> {
  if ((await file.stat()).isFile()) await file.truncate();
  const parts: string[] = [];
  let after: string | null | undefined;
  do {
    const { csv } = found(await ministry.request(PreviewCsvDocument, { id, after }));
    parts.push(csv?.text ?? '');
    after = csv?.next;
  } while (after);
  await file.appendFile(forSpreadsheet(parts).join(''));
}
