import { readWithdrawalFile } from '../../../src/imports/withdrawal-file/read-withdrawal-file.js';

export const CSV_HEADER = 'SIN,Application number,Withdrawal date';
export const CSV_ROW = '046454286,2026000123,2026-10-30';
export const HEADER = '1ABCDWITHDRAWALS    20261102';
export const DETAIL = '2046454286202600012320261030';
const RECORD = {
  sin: '046454286',
  applicationNumber: '2026000123',
  withdrawalDate: '2026-10-30',
};

export async function read(...lines) {
  const { records, errors } = await readWithdrawalFile(lines.join('\n'));
  return { records, errors };
}
export const errorsOf = async (...lines) =>
  (await read(...lines)).errors.map(({ line, message }) => `${line}: ${message}`);
export const cleanFile = (lines) => ({
  records: lines.map((line) => ({ line, ...RECORD })),
  errors: [],
});
