import type { Cause } from '../auth/cause.js';
import type { DataKey } from '../auth/data-key.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { readPortion } from '../entities/portions.js';
import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { findUnsentMail } from '../jobs/mail-jobs.js';
import { auditStudent, checkNote } from '../records/record.js';
import type { Json, JsonObject } from '../values/json.js';
import {
  PARAMETERS,
  parametersOf,
  readDataSubject,
  THEIR_ASSESSMENTS,
  THEIR_IDS,
  THEIR_INSTANCES,
  THEIR_MESSAGES,
  THEIR_SUBJECTS,
  THEIR_TASKS,
  THEIRS,
} from './data-subject.js';
import { pinKey } from './key-in-force.js';
import { lockByHandle, requireSomeoneElse } from './student.js';

interface ExportedTable {
  /** SQL that chooses the student's rows. */
  where: string;
  /** Columns that are of no use to a person, or that are about other people. */
  without?: string[];
  /** A column into which a batch copies its note. */
  batchNoteIn?: string;
}

const THEIR_BATCHES = `id in (select batch_id from aq.batch_items where ${THEIRS})`;
const OF_APPLICATIONS = { where: THEIRS };
const OF_STUDENT = { where: `student_id = ${THEIR_IDS}` };
const OF_EITHER = { where: `${THEIRS} or student_id = ${THEIR_IDS}` };

/** Every table that has rows about a student. */
export const EXPORTED_TABLES: Record<string, ExportedTable> = {
  students: { where: `id = ${THEIR_IDS}` },
  sign_ins: OF_STUDENT,
  student_sins: { ...OF_STUDENT, without: ['hash'] },
  student_years: OF_STUDENT,
  applications: { where: 'id = any($1)' },
  sins: { ...OF_APPLICATIONS, without: ['hash'] },
  student_number_keys: OF_APPLICATIONS,
  student_assessments: OF_APPLICATIONS,
  appeals: OF_APPLICATIONS,
  scholastic_standings: OF_APPLICATIONS,
  tasks: OF_APPLICATIONS,
  award_changes: OF_APPLICATIONS,
  notifications: { where: `student = ${THEIR_SUBJECTS}` },
  records: { ...OF_EITHER, batchNoteIn: 'note' },
  answer_reads: OF_EITHER,
  application_events: OF_APPLICATIONS,
  assessment_events: { ...OF_APPLICATIONS, batchNoteIn: 'reason' },
  task_events: OF_APPLICATIONS,
  batch_items: OF_APPLICATIONS,
  // A batch's note and its file's name may be about anyone in it.
  batches: {
    where: THEIR_BATCHES,
    without: ['note', 'file_name'],
  },
  preview_items: {
    where: `preview_id = any(array(select id from aq.policy_previews)) and ${THEIRS}`,
  },
  messages: { where: THEIR_MESSAGES },
  workflow_instances: { where: `business_id = any(${THEIR_ASSESSMENTS})` },
  workflow_waits: { where: `assessment_id = any(${THEIR_ASSESSMENTS})` },
  camunda_answers: { where: `key = any(${THEIR_TASKS})` },
  camunda_troubles: { where: `instance_key = any(${THEIR_INSTANCES})` },
  idempotency_keys: { where: `subject = ${THEIR_SUBJECTS}`, without: ['sealed_fingerprint'] },
};

/** These columns store JSON as text. */
const JSON_AS_TEXT = [
  'student_assessments.journal',
  'workflow_instances.document',
  'messages.variables',
];

/** All that is stored about one person: their rows of each table, with their SIN decrypted. */
export async function exportStudent(
  tx: Transaction,
  key: DataKey,
  handle: string,
  cause: Cause,
): Promise<JsonObject> {
  checkNote(cause);
  await pinKey(tx, key);
  const student = requireSomeoneElse(await lockByHandle(tx, handle), cause);
  auditStudent(tx, 'exportStudent', student.id, cause);
  const person = await readDataSubject(tx, key, student);
  const values = parametersOf(person);
  const tables = Object.entries(EXPORTED_TABLES).map(
    async ([table, { where, without = [], batchNoteIn }]): Promise<[string, Json]> => {
      const isBatchNote = `exported.${batchNoteIn} in (select note from aq.batches where ${THEIR_BATCHES})`;
      const portion = await readPortion<{ row: JsonObject; hasBatchNote: boolean | null }>(
        tx,
        `with ${PARAMETERS} select to_json(exported) as row, ${batchNoteIn ? isBatchNote : false} as has_batch_note
       from aq.${table} as exported where ${where}
       order by (to_json(exported) ->> 'id')::bigint`,
        values,
        { maxBytes: LIMITS.responseBytes },
      );
      const rows = portion.map(({ row }) => {
        if (row) return row;
        const message = `This student's ${table} are larger than a response may be. Export them from the database.`;
        throw new Refusal('LIMIT_EXCEEDED', message);
      });
      for (const { row, hasBatchNote } of rows)
        if (batchNoteIn && hasBatchNote) row[batchNoteIn] = null;
      return [camelCase(table), rows.map(({ row }) => readable(key, table, row, without))];
    },
  );
  const unsentMail = await findUnsentMail(tx, person.applicationIds);
  return {
    exportedOn: new Date().toISOString(),
    ...Object.fromEntries(await Promise.all(tables)),
    unsentMail,
  };
}

function readable(key: DataKey, table: string, row: JsonObject, without: string[]): JsonObject {
  const entries = Object.entries(row).filter(([column]) => !without.includes(column));
  // A person knows an application by its number.
  if (table === 'applications') entries.unshift(['number', numberOf(Number(row.id))]);
  return Object.fromEntries(
    entries.map(([column, value]): [string, Json] => {
      if (typeof value !== 'string') return [camelCase(column), value];
      // PostgreSQL writes bytes as \x and then hexadecimal.
      if (column === 'sealed')
        return ['sin', key.open(Buffer.from(value.slice(2), 'hex')).toString()];
      return [
        camelCase(column),
        JSON_AS_TEXT.includes(`${table}.${column}`) ? (JSON.parse(value) as Json) : value,
      ];
    }),
  );
}

function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}
