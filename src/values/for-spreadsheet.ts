/** Without this mark, Excel reads the file in the computer's own code page and garbles accents. */
const BYTE_ORDER_MARK = '\uFEFF';
const CELL = /(?:"[^"]*")+|[^,\r\n]+/g;
/** A spreadsheet would drop the leading zeros of these, or show them as 1.08E+20. */
const IDENTIFIER = /^(?:0\d+|\d{12,}|\d+e\d+)$/i;
/** The apostrophe that guards against formulas would make text of a negative amount. */
const GUARDED_AMOUNT = /^'-\d+(?:\.\d+)?$/;

/**
 * Adapts plain CSV so that a spreadsheet shows its values unchanged. Each part must consist of whole
 * rows.
 */
export function forSpreadsheet(parts: string[]): string[] {
  return [BYTE_ORDER_MARK, ...parts.map((part) => part.replace(CELL, keptAsWritten))];
}

function keptAsWritten(cell: string): string {
  if (IDENTIFIER.test(cell)) return `="${cell}"`;
  return GUARDED_AMOUNT.test(cell) ? cell.slice(1) : cell;
}
