import { forSpreadsheet } from '../../src/values/for-spreadsheet.js';

/** Hands text to the browser as a download. A .csv file is taken to be for a spreadsheet. */
export function saveFile(name: string, parts: string[]): void {
  const content = name.endsWith('.csv') ? forSpreadsheet(parts) : parts;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(content, { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
