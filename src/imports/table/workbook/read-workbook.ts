import { Refusal } from '../../../errors/errors.js';
import { LIMITS } from '../../../input/limits.js';
import { masked, type Fault } from '../cells.js';
import { SAVE_AS_WORKBOOK } from '../content.js';
import { tooLarge, WorkbookSize } from '../size.js';
import type { RawRow } from '../table.js';
import { CellText } from './cell-text.js';
import { readNumberFormats } from './number-formats.js';
import { Parts } from './parts.js';
import { isTrue, readSheet, type Shared } from './read-sheet.js';

const WORKBOOK = 'xl/workbook.xml';

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Empty for a hidden sheet, which is never opened. */
  rows: RawRow[];
}

export async function readWorkbook(zip: Buffer): Promise<Sheet[] | Fault> {
  try {
    const parts = await Parts.open(zip);
    if (parts.has(WORKBOOK)) return await readSheets(parts);
    const kind = parts.has('content.xml') ? 'an OpenDocument file, such as .ods' : 'a zip archive';
    return { fault: `The file is ${kind}, and not an .xlsx workbook. ${SAVE_AS_WORKBOOK}` };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // The libraries' messages may quote the file, and so a SIN.
    return { fault: `The workbook is damaged or cut short. ${SAVE_AS_WORKBOOK}` };
  }
}

async function readSheets(parts: Parts): Promise<Sheet[]> {
  const listed: { id: string; name: string; isHidden: boolean }[] = [];
  let countsFrom1904 = false;
  await parts.read(WORKBOOK, {
    open: (element, { id = '', name = '', state = 'visible', date1904 }) => {
      if (element === 'workbookPr') countsFrom1904 ||= isTrue(date1904);
      if (element === 'sheet') listed.push({ id, name, isHidden: state !== 'visible' });
      if (listed.length > LIMITS.workbookSheets) throw tooLarge(LIMITS.workbookSheets, 'sheets');
    },
  });
  const related = await parts.relationshipsOf(WORKBOOK);
  const shared: Shared = { parts, strings: [], formats: [], size: new WorkbookSize() };
  for (const { type, path } of related.values()) {
    if (type === 'sharedStrings') shared.strings = await readStrings(parts, path);
    if (type === 'styles') shared.formats = await readNumberFormats(parts, path, countsFrom1904);
  }
  const sheets: Sheet[] = [];
  for (const { id, name, isHidden } of listed) {
    const rows = isHidden ? [] : await readSheet(related.get(id)?.path ?? '', shared);
    sheets.push({ name: masked(name), isHidden, rows });
  }
  return sheets;
}

/** A workbook keeps each text once, and its cells refer to it by its index. */
async function readStrings(parts: Parts, path: string): Promise<string[]> {
  const strings: string[] = [];
  const size = new WorkbookSize();
  const text = new CellText();
  await parts.read(path, {
    open: (name) => text.open(name),
    text: (written) => text.add(written),
    close: (name) => {
      text.close(name);
      if (name !== 'si') return;
      const string = text.take();
      size.add({ cells: 1, characters: string.length });
      strings.push(string);
    },
  });
  return strings;
}
