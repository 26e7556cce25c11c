import type { Sql } from '../database/connection.js';
import { Transaction } from '../database/transaction.js';
import type { ScopedFacts } from '../entities/facts.js';
import { readForBatch } from '../entities/portions.js';
import {
  AssessmentStatus,
  type AssessmentInputs,
  type AssessmentTrigger,
} from '../entities/student-assessment.js';
import { scopedFacts } from './facts/stored-facts.js';

/** What starting an assessment, associating it and loading its data need to know. */
export interface Runnable {
  id: number;
  applicationId: number;
  status: AssessmentStatus;
  /** That of the instance which owns it. */
  key: string | null;
  trigger: AssessmentTrigger;
  inputs: AssessmentInputs;
  facts: ScopedFacts;
  policyProcessId: string | null;
  policyVersion: number | null;
  readsEarlierAwards: boolean | null;
}

const READ = `
  select id, application_id, student_assessment_status as status, workflow_instance_key as key,
         trigger, inputs, policy.*,
         (select ${scopedFacts("inputs #>> '{offering,programYear}'")} from aq.applications as application
          where id = application_id) as facts
  from aq.student_assessments left join lateral (
    select process_id as policy_process_id, version as policy_version, reads_earlier_awards
    from aq.policies
    where program_year = inputs #>> '{offering,programYear}' offset 0
  ) as policy on true
  where id = any($1)`;

class ReadSoFar {
  readonly runs = new Map<number, Runnable>();
}

/** It takes no lock, and one transaction reads each assessment once. An unknown id is left out. */
export async function readRunnable(
  sql: Sql,
  ids: number[],
): Promise<ReadonlyMap<number, Runnable>> {
  const { runs } = sql instanceof Transaction ? sql.own(ReadSoFar) : new ReadSoFar();
  const unread = ids.filter((id) => !runs.has(id));
  if (unread.length > 0)
    for (const run of await readForBatch<Runnable>(sql, READ, [unread])) runs.set(run.id, run);
  return runs;
}

/** A transaction reads the rest too, since the steps that follow in it need that. */
export async function readStatuses(
  sql: Sql,
  ids: number[],
): Promise<ReadonlyMap<number, Pick<Runnable, 'status'>>> {
  if (sql instanceof Transaction) return readRunnable(sql, ids);
  const rows = await sql.query<Pick<Runnable, 'id' | 'status'>>(
    'select id, student_assessment_status as status from aq.student_assessments where id = any($1)',
    [ids],
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** The assessment, if this transaction has read it already. */
export function alreadyRead(tx: Transaction, id: number): Runnable | undefined {
  return tx.own(ReadSoFar).runs.get(id);
}
