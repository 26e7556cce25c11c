import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import type { AssessmentStatus } from '../entities/student-assessment.js';
import { storableMessage } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { lockApplicationsOf } from './statuses/lock-applications.js';
import { logApplicationEvents } from './statuses/move-applications.js';

export interface NewProblem {
  assessmentId: number;
  /** The problem is raised only if the assessment still has one of these statuses. */
  statuses: AssessmentStatus[];
  /**
   * The workflow instance that failed, if any. The problem is not raised if another instance has taken
   * over the assessment.
   */
  instanceKey?: string;
  step: string;
  message: string;
}

// If an instance fails before it is associated, its key is stored here, so that a retry or a
// cancellation can end it.
const RAISE = `
  with raised as (
    update aq.student_assessments
    set problem_since = coalesce(problem_since, clock_timestamp()), problem_step = $4,
        problem_message = $5, workflow_instance_key = coalesce(workflow_instance_key, $3)
    where id = $1 and student_assessment_status = any($2)
      and coalesce(workflow_instance_key = $3, true)
      and (problem_step, problem_message) is distinct from ($4, $5)
    returning application_id
  )
  ${logApplicationEvents('raised', "'Problem raised'", '$6')}`;

const CLEAR = `
  with cleared as (
    update aq.student_assessments
    set problem_since = null, problem_step = null, problem_message = null
    where id = any($1) and problem_message is not null and coalesce(student_assessment_status = $3, true)
    returning application_id
  )
  ${logApplicationEvents('cleared', "'Problem cleared'", '$2')} returning id`;

/** A problem's message in the form in which it is stored. */
export function problemText(message: string): string {
  return storableMessage(message, LIMITS.textLength);
}

export async function raiseProblems(
  tx: Transaction,
  problems: NewProblem[],
  actor: string,
): Promise<void> {
  if (problems.length === 0) return;
  await lockApplicationsOf(
    tx,
    problems.map((problem) => problem.assessmentId),
  );
  for (const { assessmentId, statuses, instanceKey = null, step, message } of problems) {
    tx.send(RAISE, [assessmentId, statuses, instanceKey, step, problemText(message), actor]);
  }
  tx.wake(TOPICS.feed);
}

/**
 * The transaction must have locked the applications. With a `status`, only the assessments that have
 * that status are cleared.
 */
export function clearProblems(
  tx: Transaction,
  assessmentIds: number[],
  actor: string,
  status: AssessmentStatus | null = null,
): void {
  if (assessmentIds.length === 0) return;
  const cleared = tx.query(CLEAR, [assessmentIds, actor, status]);
  tx.after(cleared, (rows) => rows.length > 0 && tx.wake(TOPICS.feed));
}
