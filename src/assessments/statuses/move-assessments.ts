import type { Cause } from '../../auth/cause.js';
import type { SqlValue } from '../../database/round-trip.js';
import { jsonLines, sameKey, splitLines } from '../../database/row-lists.js';
import { readyTopic, TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import { nextEventId } from '../../feed/streams.js';
import { clearProblems } from '../problems.js';
import { standingAward } from '../standing-award.js';
import { endWaits } from '../waits/change-tasks.js';
import { ASSESSMENT_MOVES, UNFINISHED } from './moves.js';

export interface MoveTarget {
  id: number;
  /** The instance to associate; for any other move, the one that must own the assessment. */
  instanceKey?: string;
  /** For every target of a move, or for none. */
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
  sequence: number;
  bulk: boolean;
  instanceKey: string | null;
  hasProblem: boolean;
  wasWaiting: boolean;
  ageMs: number;
  /** For one that has completed: the application's result before it, and whether they are equal. */
  previousId: number | null;
  isSameAsPrevious: boolean | null;
}

/**
 * SQL for the queries `moved` and `logged`. `change` holds any further assignments, and then chooses
 * the rows. Its first seven parameters are `moveValues`.
 */
export function movingAssessments(change: string): string {
  return `moved as (
    update aq.student_assessments
    set student_assessment_status = $2, student_assessment_status_updated_on = clock_timestamp(),
        ready = false, retry_requested = null
        ${change} and student_assessment_status = $1
    returning id, application_id, sequence, bulk, problem_since, created_on, workflow_instance_key, result,
              student_assessment_status_updated_on as at
  ), logged as (
    insert into aq.assessment_events
      (id, application_id, assessment_id, at, from_status, to_status, actor, reason, node)
    select ${nextEventId('assessment_events')}, application_id, id, coalesce(passed_at, at), before, after, actor, $4, $5
    from moved, (
      select now() as passed_at, $1::aq.assessment_status as before, $6::aq.assessment_status as after,
             $7::text as actor where $6 is not null
      union all select null, coalesce($6, $1), $2, $3::text
    ) as step
  )`;
}

/** A move that comes just before another. One write of the row makes both, and each is logged. */
export interface EarlierMove {
  move: MoveName;
  actor: string;
}

type MoveName = keyof typeof ASSESSMENT_MOVES;

export function moveValues(
  tx: Transaction,
  from: AssessmentStatus,
  move: MoveName,
  { actor, reason = null }: Cause,
  earlier?: EarlierMove,
): SqlValue[] {
  const passed = earlier ? [ASSESSMENT_MOVES[earlier.move].to, earlier.actor] : [null, null];
  return [from, ASSESSMENT_MOVES[move].to, actor, reason, tx.node, ...passed];
}

const ASSOCIATES = `'In progress' in ($2::aq.assessment_status, $6::aq.assessment_status)`;

const MOVE = `
  with ${movingAssessments(`,
        workflow_instance_key = case when ${ASSOCIATES} then instance_key
                                     when $2::aq.assessment_status <> 'Queued' then workflow_instance_key end,
        result = given_result::jsonb, policy_process_id = process_id, policy_version = version,
        loaded_inputs = nullif(loaded, 'null')::jsonb, journal = nullif(given_journal, 'null')
    from unnest($8::bigint[], $9::text[], ${splitLines('$10')}, $11::text[], $12::int[],
                ${splitLines('$13')}, ${splitLines('$14')})
      as target (assessment, instance_key, given_result, process_id, version, loaded, given_journal)
    where ${sameKey('id', 'assessment')}
      and (${ASSOCIATES} or instance_key is null or workflow_instance_key = instance_key)`)}
  select id, application_id, sequence, bulk, problem_since is not null as has_problem,
         workflow_instance_key as instance_key,
         $1 = 'In progress' and (
           select true from aq.assessment_waits where assessment_id = moved.id limit 1
         ) is not null as was_waiting,
         1000 * date_part('epoch', at - created_on) as age_ms, previous.*
  from moved left join lateral (
    select id as previous_id, result = moved.result as is_same_as_previous
    from ${standingAward('moved.application_id', 'id, result')} as award where moved.result is not null
  ) as previous on true`;

/**
 * The transaction must hold the applications' rows. It moves those targets that have a status which
 * the move, or the earlier one, starts from. It logs each, and returns them.
 */
export async function moveAssessments(
  tx: Transaction,
  move: MoveName,
  targets: MoveTarget[],
  cause: Cause,
  earlier?: EarlierMove,
): Promise<MovedAssessment[]> {
  const [first] = targets;
  if (!first) return [];
  const { actor } = cause;
  const { from } = ASSESSMENT_MOVES[earlier?.move ?? move];
  const ids = targets.map((target) => target.id);
  const keys = first.instanceKey ? targets.map((target) => target.instanceKey ?? null) : null;
  const outcomes = targets.flatMap((target) => target.outcome ?? []);
  const details = [
    ids,
    keys,
    jsonLines(outcomes.map((outcome) => outcome.resultJson)),
    outcomes.map((outcome) => outcome.policyProcessId),
    outcomes.map((outcome) => outcome.policyVersion),
    jsonLines(outcomes.map((outcome) => outcome.loadedInputsJson)),
    jsonLines(outcomes.map((outcome) => outcome.journalJson)),
  ];
  const statements = from.map((expected) =>
    tx.query<MovedAssessment>(MOVE, [
      ...moveValues(tx, expected, move, cause, earlier),
      ...details,
    ]),
  );
  const moved = (await Promise.all(statements)).flat();
  // Whatever held an assessment up no longer does once it moves.
  const unstuck = moved.filter((assessment) => assessment.hasProblem).map(({ id }) => id);
  if (unstuck.length > 0) clearProblems(tx, unstuck, actor);
  const waiting = moved.filter((assessment) => assessment.wasWaiting).map(({ id }) => id);
  if (waiting.length > 0) endWaits(tx, waiting, actor);
  if (moved.length > 0) tx.wake(TOPICS.feed);
  return moved;
}

interface LineFront {
  applicationId: number;
  /** Every assessment up to this one is known to be finished. */
  sequence: number;
}

/** The ordering guard: only an application's first unfinished assessment is ever marked ready. */
export function advanceLines(tx: Transaction, lines: LineFront[]): void {
  if (lines.length === 0) return;
  const readied = tx.query<{ bulk: boolean }>(
    `update aq.student_assessments set ready = true
     where student_assessment_status = $3 and id = any(array(
       select (select id from aq.student_assessments
               where application_id = line.application_id and sequence > line.sequence
                 and student_assessment_status = any($4)
               order by sequence limit 1)
       from unnest($1::bigint[], $2::int[]) as line (application_id, sequence)
     ))
     returning bulk`,
    [
      lines.map((line) => line.applicationId),
      lines.map((line) => line.sequence),
      AssessmentStatus.CREATED,
      UNFINISHED,
    ],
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
