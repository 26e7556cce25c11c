import { stringify } from 'csv-stringify/browser/esm/sync';
import { unzipSync, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';

/** A workbook's first sheet as CSV. */
export async function readWorkbook(bytes: ArrayBuffer): Promise<string> {
  // The reader would inflate a large sheet in a worker that the content security policy forbids.
  const inflated = zipSync(unzipSync(new Uint8Array(bytes)), { level: 0 });
  // A line break in a cell would shift the line numbers in the receipt.
  const string = (text: string): string => text.replace(/\s+/g, ' ');
  const rows = await readSheet(new Blob([inflated]));
  return stringify(rows, { cast: { string, date: (date) => date.toISOString() } });
}
