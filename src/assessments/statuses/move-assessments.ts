import type { Cause } from '../../auth/cause.js';
import { jsonLines, sameKey, splitLines } from '../../database/row-lists.js';
import { readyTopic, TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import { nextEventId } from '../../feed/streams.js';
import { clearProblems } from '../problems.js';
import { endWaits } from '../waits/change-tasks.js';
import { ASSESSMENT_MOVES, UNFINISHED } from './moves.js';

export interface MoveTarget {
  id: number;
  /** The instance to associate; for any other move, the one that must own the assessment. */
  instanceKey?: string;
  /** Either every target of a move has an outcome or none has, because the SQL pairs them by position. */
  outcome?: {
    resultJson: string;
    loadedInputsJson: string;
    journalJson: string;
    policyProcessId: string | null;
    policyVersion: number | null;
  };
}

export interface MovedAssessment {
  id: number;
  applicationId: number;
  bulk: boolean;
  ageMs: number;
}

export interface Step extends Cause {
  move: keyof typeof ASSESSMENT_MOVES;
}

const MOVE = `
  with moved as (
    update aq.student_assessments
    set student_assessment_status = $to, student_assessment_status_updated_on = clock_timestamp(),
        ready = false, retry_requested = null,
        workflow_instance_key = case when $associates then instance_key when $keepsInstance then workflow_instance_key end,
        result = given_result::jsonb, policy_process_id = process_id, policy_version = version,
        loaded_inputs = nullif(loaded, 'null')::jsonb, journal = nullif(given_journal, 'null')
    from unnest($ids::bigint[], $instanceKeys::text[], ${splitLines('$results')}, $processIds::text[],
                $versions::int[], ${splitLines('$loadedInputs')}, ${splitLines('$journals')})
      as target (assessment, instance_key, given_result, process_id, version, loaded, given_journal)
    where ${sameKey('id', 'assessment')} and student_assessment_status = $from
      and ($associates or instance_key is null or workflow_instance_key = instance_key)
    returning id, application_id, bulk, created_on, student_assessment_status_updated_on as at
  ), logged as (
    insert into aq.assessment_events
      (id, application_id, assessment_id, at, from_status, to_status, actor, reason, node)
    select ${nextEventId('assessment_events')}, application_id, id, case when after = $to then at else now() end,
           before, after, actor, reason, $node
    from moved, unnest($befores::aq.assessment_status[], $afters::aq.assessment_status[], $actors::text[], $reasons::text[])
      as step (before, after, actor, reason)
  )
  select id, application_id, bulk, 1000 * date_part('epoch', at - created_on) as age_ms from moved
  where (select aq.require(count(*) >= $leastCount, '40001', 'an assessment has moved meanwhile') from moved) is not null`;

/**
 * Moves each target whose status allows the move, logs it, and returns those that moved. The transaction must
 * have locked their applications.
 */
export async function moveAssessments(
  tx: Transaction,
  move: Step['move'],
  targets: MoveTarget[],
  cause: Cause,
): Promise<MovedAssessment[]> {
  if (targets.length === 0) return [];
  const moving = ASSESSMENT_MOVES[move].from.map(async (from) => {
    const moved = await sendMove(tx, from, [{ ...cause, move }], targets, 0);
    tidyUp(tx, from, moved, cause);
    return moved;
  });
  return (await Promise.all(moving)).flat();
}

/**
 * Like `moveAssessments`, for targets whose status the caller has read, so that the caller need not
 * wait for the reply. If any target has moved since, the transaction runs again. Several steps take
 * only one write of the row.
 */
export function moveKnownAssessments(
  tx: Transaction,
  steps: [Step, ...Step[]],
  targets: MoveTarget[],
): Promise<MovedAssessment[]> {
  if (targets.length === 0) return Promise.resolve([]);
  const [from = AssessmentStatus.CREATED] = ASSESSMENT_MOVES[steps[0].move].from;
  const moved = sendMove(tx, from, steps, targets, targets.length);
  tidyUp(tx, from, targets, steps.at(-1) as Step);
  return moved;
}

function sendMove(
  tx: Transaction,
  from: AssessmentStatus,
  steps: Step[],
  targets: MoveTarget[],
  leastCount: number,
): Promise<MovedAssessment[]> {
  const afters = steps.map(({ move }) => ASSESSMENT_MOVES[move].to);
  const to = afters.at(-1) ?? from;
  const outcomes = targets.flatMap((target) => target.outcome ?? []);
  return tx.query(MOVE, {
    from,
    to,
    leastCount,
    node: tx.node,
    associates: afters.includes(AssessmentStatus.IN_PROGRESS),
    keepsInstance: to !== AssessmentStatus.QUEUED,
    befores: [from, ...afters.slice(0, -1)],
    afters,
    actors: steps.map((step) => step.actor),
    reasons: steps.map((step) => step.reason ?? null),
    ids: targets.map((target) => target.id),
    instanceKeys: targets.map((target) => target.instanceKey ?? null),
    results: jsonLines(outcomes.map((outcome) => outcome.resultJson)),
    processIds: outcomes.map((outcome) => outcome.policyProcessId),
    versions: outcomes.map((outcome) => outcome.policyVersion),
    loadedInputs: jsonLines(outcomes.map((outcome) => outcome.loadedInputsJson)),
    journals: jsonLines(outcomes.map((outcome) => outcome.journalJson)),
  });
}

/** When an assessment moves, its problem is cleared, and any tasks and waits that it had are ended. */
function tidyUp(
  tx: Transaction,
  from: AssessmentStatus,
  moved: { id: number }[],
  { actor }: Cause,
): void {
  if (moved.length === 0) return;
  const ids = moved.map(({ id }) => id);
  clearProblems(tx, ids, actor);
  if (from === AssessmentStatus.IN_PROGRESS) endWaits(tx, ids, actor);
  tx.wake(TOPICS.feed);
}

interface Finished {
  applicationId: number;
  /** Every assessment up to this one is known to be finished. */
  sequence: number;
}

/** The ordering guard: only an application's first unfinished assessment is ever marked ready. */
export function markNextReady(tx: Transaction, finished: Finished[]): void {
  if (finished.length === 0) return;
  const readied = tx.query<{ bulk: boolean }>(
    `update aq.student_assessments set ready = true
     where student_assessment_status = $created and id = any(array(
       select (select id from aq.student_assessments
               where application_id = finished.application_id and sequence > finished.sequence
                 and student_assessment_status = any($unfinished)
               order by sequence limit 1)
       from unnest($applicationIds::bigint[], $sequences::int[]) as finished (application_id, sequence)
     ))
     returning bulk`,
    {
      applicationIds: finished.map((each) => each.applicationId),
      sequences: finished.map((each) => each.sequence),
      created: AssessmentStatus.CREATED,
      unfinished: UNFINISHED,
    },
  );
  tx.after(readied, (rows) => rows.forEach(({ bulk }) => tx.wake(readyTopic(bulk))));
}

/** For results whose policy's version was not known when they completed. */
export function recordPolicyVersions(
  tx: Transaction,
  known: { id: number; version: number | null; journalJson: string }[],
): void {
  tx.send(
    `update aq.student_assessments set policy_version = version, journal = coalesce(journal, learnt)
     from unnest($1::bigint[], $2::int[], ${splitLines('$3')}) as known (assessment, version, learnt)
     where ${sameKey('id', 'assessment')} and (version is not null or journal is null)`,
    [
      known.map(({ id }) => id),
      known.map(({ version }) => version),
      jsonLines(known.map(({ journalJson }) => journalJson)),
    ],
  );
}
