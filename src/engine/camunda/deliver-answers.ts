import pMap from 'p-map';
import type { Database } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import { codeOf } from '../../errors/errors.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import {
  DEFAULT_ATTEMPTS,
  MAX_BACK_OFF_MS,
  type Consumer,
  type Job,
  type NewJob,
} from '../../jobs/job.js';
import type { JsonObject } from '../../values/json.js';
import type { TaskAnswer, WaitBoard } from '../waits.js';
import type { CamundaConnection } from './connection.js';
import { unavailable } from './failures.js';
import { forgetTroubles, noteTrouble } from './noted-troubles.js';
import { PARALLEL_SEARCHES, type Searches } from './searches.js';

const ANSWER_QUEUE = 'deliver-task-answer';

interface DeliveryOptions {
  database: Database;
  jobs: JobQueue;
  connection: CamundaConnection;
  searches: Searches;
  waitBoard: WaitBoard;
}

interface Unsent {
  id: number;
  key: string;
  variables: JsonObject;
  /** Whether an earlier attempt may have reached Camunda. */
  wasSent: boolean;
}

function jobFor(answerId: number, delayMs?: number): NewJob {
  const job = { ownerId: answerId, waitId: null, bulk: false, attemptsLeft: DEFAULT_ATTEMPTS };
  return { ...job, queue: ANSWER_QUEUE, kind: 'answer', delayMs };
}

/** Stores the answer with a job that delivers it, so a task can be answered while Camunda is down. */
export async function queueAnswer(
  tx: Transaction,
  jobs: JobQueue,
  { key, variables }: TaskAnswer,
): Promise<void> {
  const [stored] = await tx.query<{ id: number }>(
    'insert into aq.camunda_answers (key, variables) values ($1, $2) returning id',
    [key, JSON.stringify(variables)],
  );
  jobs.enqueue(tx, [jobFor(stored?.id ?? 0)]);
}

/** Completes each answered task on Camunda. An answer is never given up while its task is open. */
export function answerConsumer(options: DeliveryOptions): Consumer {
  const { database, jobs, waitBoard } = options;
  return {
    queue: ANSWER_QUEUE,
    async handle(tx, batch) {
      // The attempt is counted before calling Camunda, so a retry knows that the answer may have arrived.
      const answers = await database.query<Unsent>(
        `update aq.camunda_answers set attempts = attempts + 1 where id = any($1)
         returning id, key, variables, attempts > 1 as was_sent`,
        [batch.map(({ ownerId }) => ownerId)],
      );
      const failures = new Map<Job, unknown>();
      const settled: string[] = [];
      const late: string[] = [];
      async function attempt(job: Job): Promise<void> {
        const answer = answers.find(({ id }) => id === job.ownerId);
        if (!answer) return;
        if (!(await deliver(options, answer))) late.push(answer.key);
        settled.push(answer.key);
      }
      await pMap(batch, (job) => attempt(job).catch((error: unknown) => failures.set(job, error)), {
        concurrency: PARALLEL_SEARCHES,
      });
      if (late.length > 0) await waitBoard.withdrawAnswered(tx, late);
      tx.send('delete from aq.camunda_answers where key = any($1)', [settled]);
      await forgetTroubles(tx, settled);
      return failures;
    },
    async giveUp(tx, { ownerId }, reason) {
      const rows = await tx.query<Unsent>('select key from aq.camunda_answers where id = $1', [
        ownerId,
      ]);
      const keys = rows.map(({ key }) => key);
      const message = `A task's answer cannot be delivered. It is tried again each minute. ${reason}`;
      for (const task of await waitBoard.findTasks(tx, keys)) {
        await noteTrouble(tx, { ...task, kind: 'answer', step: task.elementId, message });
      }
      jobs.enqueue(tx, [{ ...jobFor(ownerId, MAX_BACK_OFF_MS), attemptsLeft: 1 }]);
      return 'remove';
    },
  };
}

/** Returns whether the answer completed the task, and false if the task had already ended. */
async function deliver(
  { connection, searches }: DeliveryOptions,
  { key, variables, wasSent }: Unsent,
): Promise<boolean> {
  try {
    await connection.read(`user-tasks/${key}/completion`, { variables });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'NOT_FOUND') throw error;
  }
  if (!wasSent) return false;
  // The task is gone, perhaps through an attempt whose reply was lost. Its record says how it ended.
  const state = await searches.findTaskEnd(key);
  if (!state) throw unavailable('its searches have yet to show how a task ended.');
  return state === 'COMPLETED';
}
