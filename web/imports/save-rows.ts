import { saveFile } from '../ui/save-file.js';

export async function saveRows(name: string, rows: unknown[][]): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  saveFile(`${name}.csv`, [stringify(rows, { escape_formulas: true })]);
}
