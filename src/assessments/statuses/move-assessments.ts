import type { Transaction } from '../../database/transaction.js';
import type { JsonObject } from '../../json.js';
import { nextEventId } from '../feed/streams.js';
import { clearProblems } from '../problems.js';
import { TOPICS } from '../topics.js';
import { ASSESSMENT_MOVES } from './moves.js';

/** Who made a change, and why. */
export interface Cause {
  actor: string;
  reason?: string | null | undefined;
}

export interface MoveTarget {
  id: number;
  /** The instance to associate; for any other move, the one that must own the assessment. */
  instanceKey?: string;
  outcome?: { result: JsonObject; policyProcessId: string; policyVersion: number | null };
}

export interface MovedAssessment {
  id: number;
  applicationId: number;
  sequence: number;
  bulk: boolean;
  hasProblem: boolean;
  ageMs: number;
}

// Each search of the ids is linear, so a cancellation, which may have any number, makes none.
const MOVE = `
  with moved as (
    update aq.student_assessments
    set student_assessment_status = $3,
        student_assessment_status_updated_on = clock_timestamp(),
        ready = false,
        retry_requested = null,
        workflow_instance_key = case $3::aq.assessment_status
          when 'In progress' then ($7::text[])[array_position($1, id)]
          when 'Queued' then null
          else workflow_instance_key
        end,
        (result, policy_process_id, policy_version) = (
          select outcome -> 'result', outcome ->> 'policyProcessId', (outcome ->> 'policyVersion')::int
          from (
            select $8::jsonb -> (array_position($1, id) - 1) where $8::jsonb is not null offset 0
          ) as given (outcome)
        )
    where id = any($1::bigint[]) and student_assessment_status = $2
      and ($3::aq.assessment_status = 'In progress' or $7::text[] is null
           or workflow_instance_key = ($7::text[])[array_position($1, id)])
    returning id, application_id, sequence, bulk, problem_since, created_on,
              student_assessment_status_updated_on as at
  ), logged as (
    insert into aq.assessment_events
      (id, application_id, assessment_id, at, from_status, to_status, actor, reason, node)
    select ${nextEventId('assessment_events')}, application_id, id, at, $2, $3, $4, $5, $6 from moved
  )
  select id, application_id, sequence, bulk, problem_since is not null as has_problem,
         1000 * date_part('epoch', at - created_on) as age_ms
  from moved`;

/**
 * The one writer of assessment statuses. The transaction must hold the applications' rows. It moves
 * those targets that have a status which the move starts from, logs each, and returns them.
 */
export async function moveAssessments(
  tx: Transaction,
  move: keyof typeof ASSESSMENT_MOVES,
  targets: MoveTarget[],
  { actor, reason = null }: Cause,
): Promise<MovedAssessment[]> {
  const [first] = targets;
  if (!first) return [];
  const { from, to } = ASSESSMENT_MOVES[move];
  const ids = targets.map((target) => target.id);
  const keys = first.instanceKey ? targets.map((target) => target.instanceKey ?? null) : null;
  const outcomes = first.outcome ? JSON.stringify(targets.map((target) => target.outcome)) : null;
  const statements = from.map((expected) =>
    tx.query<MovedAssessment>(MOVE, [ids, expected, to, actor, reason, tx.node, keys, outcomes]),
  );
  const moved = (await Promise.all(statements)).flat();
  // Whatever held an assessment up no longer does once it moves.
  const unstuck = moved.filter((assessment) => assessment.hasProblem).map(({ id }) => id);
  if (unstuck.length > 0) clearProblems(tx, unstuck, actor);
  if (moved.length > 0) tx.wake(TOPICS.feed);
  return moved;
}
