import type { Sql } from '../database/connection.js';
import { Transaction } from '../database/transaction.js';
import { ApplicationStatus } from '../entities/application.js';
import type { ScopedFacts } from '../entities/facts.js';
import { readForBatch } from '../entities/portions.js';
import {
  AssessmentStatus,
  AssessmentTrigger,
  type AssessmentInputs,
} from '../entities/student-assessment.js';
import { scopedFacts } from './facts/stored-facts.js';
import { standingAward } from './standing-award.js';

/** What the workers need to know of an assessment. */
export interface Runnable {
  id: number;
  applicationId: number;
  sequence: number;
  bulk: boolean;
  status: AssessmentStatus;
  /** The key of the workflow instance that owns the assessment. */
  key: string | null;
  /** How long it has had its status. */
  statusAgeMs: number;
  trigger: AssessmentTrigger;
  inputs: AssessmentInputs;
  facts: ScopedFacts;
  policyProcessId: string | null;
  policyVersion: number | null;
  readsEarlierAwards: boolean | null;
  /** Whether its application is still Submitted. */
  isFirstToBegin: boolean;
  /** Whether a later assessment of its application, which was the current one, has been cancelled. */
  currentWasCancelled: boolean;
  /** Under yearly limits: whether the student has edited the application since the award that stands. */
  isEdited: boolean;
  /** Under yearly limits: whether its batch has items left that it has not reached. */
  isBatchIncomplete: boolean;
}

const READ = `
  select id, application_id, sequence, bulk, student_assessment_status as status, workflow_instance_key as key,
         1000 * date_part('epoch', now() - student_assessment_status_updated_on) as status_age_ms,
         trigger, inputs, policy.*, its_application.*,
         (select true from aq.student_assessments
          where reads_earlier_awards and application_id = assessment.application_id
            and sequence <= assessment.sequence and sequence > ${standingAward('assessment.application_id', 'sequence')}
            and trigger = '${AssessmentTrigger.ORIGINAL_ASSESSMENT}' limit 1) is not null as is_edited,
         (select finished_on is null and reached_count < item_count from aq.batches
          where reads_earlier_awards and id = batch_id) is true as is_batch_incomplete
  from aq.student_assessments as assessment
  cross join lateral (
    select application_status = '${ApplicationStatus.SUBMITTED}' as is_first_to_begin, current_was_cancelled,
           ${scopedFacts("inputs #>> '{offering,programYear}'")} as facts
    from aq.applications as application where id = application_id offset 0
  ) as its_application
  left join lateral (
    select process_id as policy_process_id, version as policy_version, reads_earlier_awards
    from aq.policies where program_year = inputs #>> '{offering,programYear}' offset 0
  ) as policy on true
  where id = any($1)`;

class ReadSoFar {
  readonly runs = new Map<number, Runnable>();
}

/** Reads assessments without a lock, each at most once in a transaction. An unknown id is left out. */
export async function readRunnable(
  tx: Transaction,
  ids: number[],
): Promise<ReadonlyMap<number, Runnable>> {
  const { runs } = tx.own(ReadSoFar);
  const unread = ids.filter((id) => !runs.has(id));
  if (unread.length > 0)
    for (const run of await readForBatch<Runnable>(tx, READ, [unread])) runs.set(run.id, run);
  return runs;
}

const OUTLINE_COLUMNS = 'id, application_id, bulk, status, status_age_ms, is_batch_incomplete';

/** Enough to decide whether an assessment starts now. It contains nothing that may be large. */
export type Outline = Pick<
  Runnable,
  'id' | 'applicationId' | 'bulk' | 'status' | 'statusAgeMs' | 'isBatchIncomplete'
>;

/** In a transaction this reads each whole `Runnable`, since the steps that follow will need it. */
export async function readOutlines(sql: Sql, ids: number[]): Promise<Outline[]> {
  if (sql instanceof Transaction) return [...(await readRunnable(sql, ids)).values()];
  return sql.query(`select ${OUTLINE_COLUMNS} from (${READ}) as runnable`, [ids]);
}

export function applicationIdsOf(runs: Runnable[]): number[] {
  return runs.map(({ applicationId }) => applicationId);
}
