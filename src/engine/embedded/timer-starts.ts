import type { Transaction } from '../../database/transaction.js';
import { invalid } from '../../errors/errors.js';
import { DEFAULT_ATTEMPTS, MAX_BACK_OFF_MS, type Consumer, type NewJob } from '../../jobs/job.js';
import { removeJobsOf } from '../../jobs/remove-jobs.js';
import type { Deployed, TimerTrigger } from '../../models/bpmn/model.js';
import { firstFiring, nextFiring, type Schedule } from '../../models/bpmn/schedules.js';
import { Budget } from '../../models/feel/budget.js';
import { FeelError } from '../../models/feel/errors.js';
import { TIMER_START_QUEUE } from './queues.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';

interface TimerStart {
  id: number;
  processKey: number;
  elementId: string;
  schedule: Schedule;
}

/**
 * Replaces a process's start timers with those of its `latest` version. The caller must have called
 * `lockDeployments`.
 */
export async function replaceTimerStarts(
  runtime: Runtime,
  tx: Transaction,
  processId: string,
  latest: Deployed | undefined,
): Promise<void> {
  const ended = await tx.query<{ id: number }>(
    'delete from aq.timer_starts where process_id = $1 returning id',
    [processId],
  );
  if (ended.length > 0)
    removeJobsOf(
      tx,
      'timer-start',
      ended.map(({ id }) => id),
    );
  if (!latest?.model.startsByTimer.size) return;
  const now = runtime.now();
  const budget = new Budget();
  const timers = [...latest.model.startsByTimer].map(([elementId, trigger]) => ({
    elementId,
    schedule: scheduleOf(trigger, now, budget, `${processId}: element "${elementId}"`),
  }));
  const added = await tx.query<TimerStart>(
    `insert into aq.timer_starts (process_id, process_key, element_id, schedule)
     select $1, $2, * from json_to_recordset($3) as timer ("elementId" text, schedule jsonb)
     returning *`,
    [processId, latest.ref.key, JSON.stringify(timers)],
  );
  runtime.jobs.enqueue(
    tx,
    added.map(({ id, schedule }) => jobFor(id, schedule, now)),
  );
}

function scheduleOf(
  { timer, value }: TimerTrigger,
  now: number,
  budget: Budget,
  place: string,
): Schedule {
  try {
    return firstFiring(timer, value.run({ lookup: () => undefined, now, budget }), now);
  } catch (error) {
    throw error instanceof FeelError ? invalid(`${place}: the timer: ${error.message}`) : error;
  }
}

function jobFor(ownerId: number, { dueAt }: Schedule, now: number): NewJob {
  return {
    queue: TIMER_START_QUEUE,
    kind: 'timer-start',
    ownerId,
    waitId: null,
    bulk: false,
    attemptsLeft: DEFAULT_ATTEMPTS,
    delayMs: Math.max(0, dueAt - now),
  };
}

/** The new instance and the next firing commit with the job's acknowledgement, so each happens once. */
export function timerStartConsumer(runtime: Runtime): Consumer {
  const { catalog } = runtime;
  async function fire(tx: Transaction, ids: number[]): Promise<void> {
    const timers = await lockTimers(tx, ids);
    await catalog.refresh(tx);
    const steps = await Steps.begin(runtime, tx);
    const now = runtime.now();
    for (const { id, processKey, elementId, schedule } of timers) {
      const definition = catalog.findByKey(processKey);
      if (definition) steps.start(definition, {}, { timer: elementId });
      const next = definition && nextFiring(schedule, now);
      if (next) {
        tx.send(
          'update aq.timer_starts set schedule = $2, problem_since = null, problem_message = null where id = $1',
          [id, JSON.stringify(next)],
        );
        runtime.jobs.enqueue(tx, [jobFor(id, next, now)]);
      } else {
        tx.send('delete from aq.timer_starts where id = $1', [id]);
      }
    }
    await steps.save();
  }
  return {
    queue: TIMER_START_QUEUE,
    handle: (tx, jobs) =>
      fire(
        tx,
        jobs.map((job) => job.ownerId),
      ),
    // A firing that keeps failing is skipped, so that the cycle goes on. If it is the timer's last
    // firing, it is retried instead.
    async giveUp(tx, job, message) {
      const now = runtime.now();
      for (const { id, schedule } of await lockTimers(tx, [job.ownerId])) {
        const next = nextFiring(schedule, now) ?? { ...schedule, dueAt: now + MAX_BACK_OFF_MS };
        tx.send(
          `update aq.timer_starts
           set schedule = $2, problem_since = coalesce(problem_since, now()), problem_message = $3
           where id = $1`,
          [id, JSON.stringify(next), message],
        );
        runtime.jobs.enqueue(tx, [jobFor(id, next, now)]);
      }
      return 'remove';
    },
  };
}

function lockTimers(tx: Transaction, ids: number[]): Promise<TimerStart[]> {
  return tx.query('select * from aq.timer_starts where id = any($1) order by id for update', [ids]);
}
