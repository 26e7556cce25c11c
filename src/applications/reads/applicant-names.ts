import { canSee } from '../../auth/access.js';
import type { Actor } from '../../auth/caller.js';
import type { Ownership } from '../../auth/reach.js';
import type { Sql } from '../../database/connection.js';

/** Each applicant's name, by application. It leaves out those whom the reader may not see. */
export async function readApplicantNames(
  sql: Sql,
  reader: Actor,
  applicationIds: number[],
): Promise<Map<number, string | null>> {
  const rows = await sql.query<Ownership & { id: number; name: string | null }>(
    `select id, student, sign_ins, location_code, (select name from aq.sign_ins where subject = student)
     from aq.applications where id = any($1)`,
    [applicationIds],
  );
  return new Map(
    rows.filter((row) => canSee(reader, 'applicant', row)).map(({ id, name }) => [id, name]),
  );
}
