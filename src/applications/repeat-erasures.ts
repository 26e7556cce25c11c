import type { DataKey } from '../auth/data-key.js';
import type { Sql } from '../database/connection.js';
import type { Database } from '../database/database.js';
import { isOutage } from '../database/outage.js';
import { Refusal } from '../errors/errors.js';
import { badInput } from '../input/checks.js';
import { checkNote } from '../records/record.js';
import { handleOf } from '../students/student.js';
import { eraseAllOf, eraseStudent } from './actions/erase-student.js';
import { causeOf, type Taker } from './run-action.js';

/**
 * An entry of the erasure list names a row by its id and its time of creation. Those are the same in every
 * backup, match nothing in another database, and do not reveal who the person was.
 */
function entryOf(kind: string, madeOn: string): string {
  return `'${kind}-' || id || '-' || floor(extract(epoch from ${madeOn}) * 1000)`;
}

const APPLICATION_ENTRY = entryOf('application', 'submitted_on');
const STUDENT_ENTRY = entryOf('student', 'created_on');
const ENTRY = /^(application|student)-(\d{1,15})-\d{1,15}$/;

/** The erasure was allowed when it was first made, even if the restore has opened the year again. */
const ERASE_AGAIN = { ...eraseStudent, findObstacles: undefined };

/** One line for each application and each student that has been erased. */
export async function readErasureList(sql: Sql): Promise<string> {
  const rows = await sql.query<{ entry: string }>(
    `select ${APPLICATION_ENTRY} as entry from aq.applications where erased_on is not null
     union all select ${STUDENT_ENTRY} from aq.students where erased_on is not null`,
  );
  return rows.map(({ entry }) => `${entry}\n`).join('');
}

export interface RepeatedErasures {
  erasedCount: number;
  /** The lines whose students cannot be erased yet, and why. */
  refusals: { line: number; message: string }[];
}

/** Erases again each listed student whom a restore has brought back, one student to a transaction. */
export async function repeatErasures(
  database: Database,
  taker: Taker,
  key: DataKey,
  list: string,
): Promise<RepeatedErasures> {
  checkNote(causeOf(taker));
  const entries = list.split(/\r\n|\r|\n/).map((entry) => entry.trim());
  const stray = entries.findIndex((entry) => entry !== '' && !ENTRY.test(entry));
  if (stray >= 0)
    throw badInput('list', `has something other than an entry of erasureList on line ${stray + 1}`);
  const restored = await database.query<{ studentId: number; entry: string }>(
    `select distinct on (student_id) * from (
       select student_id, ${APPLICATION_ENTRY} as entry from aq.applications where id = any($2) and erased_on is null
       union all
       select coalesce(merged_into, id), ${STUDENT_ENTRY} from aq.students where id = any($2) and erased_on is null
     ) as restored where entry in (select unnest($1::text[]))`,
    [entries, entries.flatMap((entry) => ENTRY.exec(entry)?.[2] ?? [])],
  );
  const repeated: RepeatedErasures = { erasedCount: 0, refusals: [] };
  for (const { studentId: id, entry } of restored) {
    try {
      const count = await database.transaction((tx) =>
        eraseAllOf(tx, taker, key, handleOf({ id, subjects: [] }), ERASE_AGAIN),
      );
      if (count !== undefined) repeated.erasedCount++;
    } catch (error) {
      if (!(error instanceof Refusal) || isOutage(error)) throw error;
      repeated.refusals.push({ line: entries.indexOf(entry) + 1, message: error.message });
    }
  }
  return repeated;
}
