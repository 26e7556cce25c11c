import { setTimeout as delay } from 'node:timers/promises';
import { BATCH_LOCK_WAIT_MS, ROW_LOCKED } from '../../database/isolate-failures.js';
import type { Transaction } from '../../database/transaction.js';
import { requireLease } from '../../jobs/fenced-writes.js';
import type { Consumer, Job, NewJob } from '../../jobs/job.js';
import type { WorkflowWorker } from '../engine.js';
import { findLockedSteps } from './find-locked.js';
import { ANSWER_QUEUE, LONG_STEP_QUEUE, MESSAGE_QUEUE, TIMER_QUEUE } from './queues.js';
import type { Runtime } from './runtime.js';
import { signalConsumer } from './signals.js';
import { Steps } from './steps.js';
import { queueFor } from './store-waits.js';
import { BATCHED_ALLOWANCE, takeTurns } from './take-turns.js';
import { answerWork, loadTurns, messageWork, timerWork, type Work, workerWork } from './work.js';
import { timerStartConsumer } from './timer-starts.js';

export function engineConsumers(
  runtime: Runtime,
  workers: WorkflowWorker[],
  serves: (jobType: string) => boolean,
): Consumer[] {
  const works = new Map<string, Work>([
    ...workers.map((worker): [string, Work] => [worker.jobType, workerWork(worker)]),
    [TIMER_QUEUE, timerWork],
    [MESSAGE_QUEUE, messageWork(runtime)],
    [ANSWER_QUEUE, answerWork(runtime)],
  ]);
  const batched = [...works]
    .filter(([queue]) => !runtime.ownJobTypes.has(queue) || serves(queue))
    .map(([queue, work]) => batchConsumer(runtime, queue, work));
  return [
    ...batched,
    longStepConsumer(runtime, works),
    signalConsumer(runtime),
    timerStartConsumer(runtime),
  ];
}

/** Takes a batch's steps in one transaction. A step that does not fit, or proves too long, gets a new job. */
function batchConsumer(runtime: Runtime, queue: string, work: Work): Consumer {
  return {
    queue,
    findLocked: (tx, jobs) => findLockedSteps(runtime, tx, jobs),
    giveUp: (tx, job, message) => giveUp(runtime, tx, job, message),
    async handle(tx, jobs) {
      const steps = await Steps.begin(runtime, tx, BATCHED_ALLOWANCE);
      const { turns, left } = await loadTurns(tx, jobs);
      const { late, long } = await takeTurns(steps, work, turns);
      await steps.save(jobs);
      runtime.jobs.enqueue(tx, [
        ...[...left, ...late.map(({ job }) => job)].map((job) => again(job, queue)),
        ...long.map(({ job }) => again(job, LONG_STEP_QUEUE)),
      ]);
    },
  };
}

/**
 * Takes long steps one at a time, and pauses for as long as each took, so that they use at most half of the
 * node's time. Each step commits by itself, so a job that is repeated finds its wait closed and does nothing.
 */
function longStepConsumer(runtime: Runtime, works: Map<string, Work>): Consumer {
  const { database } = runtime;
  let rested: Promise<unknown> = Promise.resolve();
  let restMs = 0;

  async function takeStep(tx: Transaction, job: Job): Promise<void> {
    const steps = await Steps.begin(runtime, tx);
    const [turn] = (await loadTurns(tx, [job])).turns;
    if (!turn?.wait) return;
    const { wait } = turn;
    const work = works.get(queueFor(runtime, turn.instance, wait));
    if (!work) throw new Error(`This node has no worker for "${wait.elementId}".`);
    const step = await work(steps, [turn]);
    const startedAt = performance.now();
    await step(turn);
    restMs = performance.now() - startedAt;
    await steps.save([job]);
    requireLease(tx, job);
  }

  return {
    queue: LONG_STEP_QUEUE,
    findLocked: (tx, jobs) => findLockedSteps(runtime, tx, jobs),
    giveUp: (tx, job, message) => giveUp(runtime, tx, job, message),
    async handle(tx, jobs) {
      // Locked rows are found first, or each of their steps would wait out its own lock timeout in turn.
      const locked = await database.tryTransaction(BATCH_LOCK_WAIT_MS, (own) =>
        findLockedSteps(runtime, own, jobs),
      );
      const failures = new Map<Job, unknown>(locked.map((job) => [job, ROW_LOCKED]));
      const endsAt = performance.now() + runtime.stepsDeadlineMs / 2;
      const left = jobs.filter((job) => !failures.has(job));
      for (let job; performance.now() < endsAt && (job = left.shift());) {
        const next = job;
        const taken = rested
          .then(() => database.tryTransaction(BATCH_LOCK_WAIT_MS, (own) => takeStep(own, next)))
          .catch((error: unknown) => failures.set(next, error));
        rested = taken.then(() => delay(restMs)).then(() => (restMs = 0));
        await taken;
      }
      runtime.jobs.enqueue(
        tx,
        left.map((job) => again(job, LONG_STEP_QUEUE)),
      );
      return failures;
    },
  };
}

function again({ kind, ownerId, waitId, bulk, attemptsLeft }: Job, queue: string): NewJob {
  return { queue, kind, ownerId, waitId, bulk, attemptsLeft };
}

async function giveUp(
  runtime: Runtime,
  tx: Transaction,
  job: Job,
  message: string,
): Promise<'park'> {
  const steps = await Steps.begin(runtime, tx);
  const [turn] = (await loadTurns(tx, [job])).turns;
  // Only a wait for a worker's job can have an incident. `inspect` reports any other parked job.
  if (turn?.wait?.kind === 'job') {
    steps.apply(turn.instance, { kind: 'raise-job-incident', waitId: turn.wait.id, message });
  }
  await steps.save();
  return 'park';
}
