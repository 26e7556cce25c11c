import type { Sql } from '../database/connection.js';
import { idOfNumber } from '../entities/application-number.js';
import type { WithdrawalFile } from './withdrawal-file/read-withdrawal-file.js';

/** Settles each ambiguous date for which exactly one reading lies in the application's study period. */
export async function settleDates(
  sql: Sql,
  locations: string[] | null,
  file: WithdrawalFile,
): Promise<WithdrawalFile> {
  if (file.doubtful.length === 0) return file;
  const periods = await sql.query<{ id: number; first: string; last: string }>(
    `select id, period.* from aq.applications, lateral (
       select study_start_date::text as first, study_end_date::text as last
       from aq.offerings where offerings.id = offering_id
     ) as period
     where id = any($1) and ($2::text[] is null or array_position($2, location_code) is not null)`,
    [file.doubtful.map(({ applicationNumber }) => idOfNumber(applicationNumber) ?? 0), locations],
  );
  const periodOf = new Map(periods.map((period) => [period.id, period]));
  const records = [...file.records];
  const errors = new Set(file.errors);
  for (const { dates, error, ...record } of file.doubtful) {
    const period = periodOf.get(idOfNumber(record.applicationNumber) ?? 0);
    const [withdrawalDate, other] = dates.filter(
      (date) => period && date >= period.first && date <= period.last,
    );
    if (withdrawalDate === undefined || other !== undefined) continue;
    records.push({ ...record, withdrawalDate });
    errors.delete(error);
  }
  const sheets = [...new Set(records.map(({ sheet }) => sheet))];
  records.sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line);
  return { ...file, records, errors: [...errors] };
}
