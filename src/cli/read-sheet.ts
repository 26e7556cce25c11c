import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { stringify } from 'csv-stringify/sync';
import { readSheet } from 'read-excel-file/node';
import { messageOf, UsageError } from '../errors/errors.js';

/**
 * A workbook's first sheet as CSV, or a text file as a browser would read it. Names in other columns
 * may be in any encoding; the service refuses damage in those that it reads.
 */
export async function readSheetAsText(file: string): Promise<string> {
  try {
    if (!/\.xlsx$/i.test(file)) return legacyHookDecode(await readFile(file), 'utf-8');
    // A line break in a cell would shift the line numbers in the receipt.
    const string = (text: string): string => text.replace(/\s+/g, ' ');
    return stringify(await readSheet(file), {
      cast: { string, date: (date) => date.toISOString() },
    });
  } catch (error) {
    throw new UsageError(`${file}: cannot be read: ${messageOf(error)}`);
  }
}
