import type { Actor } from '../auth/caller.js';
import type { DataKey } from '../auth/data-key.js';
import type { Sql } from '../database/connection.js';
import { idOfNumber, numberOf } from '../entities/application-number.js';
import type { ApplicationStatus } from '../entities/application.js';
import type { Finding } from './import-kind.js';

/** An application that a row names, with the hashes of the SINs that it can be matched by. */
export interface Listed {
  applicationId: number;
  number: string;
  locationCode: string;
  status: ApplicationStatus;
  /** The hash of the SIN that the application was submitted with. */
  sinHash: Buffer | null;
  studentHash: Buffer | null;
}

const FIND = `
  select id as application_id, location_code, application_status as status,
         (select hash from aq.sins where application_id = id) as sin_hash,
         (select hash from aq.student_sins where student_id = applications.student_id) as student_hash
  from aq.applications where id = any($1) and ($2::text[] is null or array_position($2, location_code) is not null)`;

/** The application that has each number. A school finds only those at its locations. */
export async function findListed(
  sql: Sql,
  caller: Actor,
  numbers: (string | undefined)[],
): Promise<(Listed | undefined)[]> {
  const ids = numbers.map((number) => idOfNumber(number ?? '') ?? 0);
  const rows = await sql.query<Listed>(FIND, [ids, locationsLimiting(caller)]);
  const byId = new Map(
    rows.map((row) => [row.applicationId, { ...row, number: numberOf(row.applicationId) }]),
  );
  return ids.map((id) => byId.get(id));
}

/** The locations that limit a school's lookups. Null for a caller who reaches every location. */
export function locationsLimiting(caller: Actor): string[] | null {
  return caller.roles.includes('institution') ? [...caller.locations] : null;
}

/**
 * Whether a row's SIN matches. The SIN that the application was submitted with must be given. If there was
 * none, the row may leave its SIN blank, and otherwise must match the student's, if they have one.
 */
export function hasSin({ sinHash, studentHash }: Listed, dataKey: DataKey, sin: string): boolean {
  const hash = sinHash ?? (sin === '' ? null : studentHash);
  return hash?.equals(dataKey.hash(sin)) ?? true;
}

/** What a finding says of the application that its row names. */
export function naming({ applicationId, number, locationCode }: Listed): Finding {
  return { applicationId, number, locationCode };
}
