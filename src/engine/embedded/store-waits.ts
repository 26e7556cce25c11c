import type { Transaction } from '../../database/transaction.js';
import { DEFAULT_ATTEMPTS, type Job, type NewJob, queueTopic } from '../../jobs/job.js';
import { parkJob, reviveJob } from '../../jobs/park-jobs.js';
import { removeInstanceJobs } from '../../jobs/remove-jobs.js';
import { addressOf } from '../../models/bpmn/message-address.js';
import type { MessageWait, SignalWait, Wait } from '../../models/bpmn/protocol.js';
import { openWaits } from '../../models/bpmn/state.js';
import type { Instance } from './instances.js';
import { keyOf } from './keys.js';
import { ANSWER_QUEUE, externalQueue, MESSAGE_QUEUE, TIMER_QUEUE } from './queues.js';
import type { Runtime } from './runtime.js';
import { signalAddress } from './store-signals.js';

export interface InstanceChange {
  instance: Instance;
  opened: Wait[];
  closed: Wait[];
}

/** The `waitId` of a job in the message queue which says that its instance has ended. */
export const INSTANCE_ENDED = 0;

/** Gives each wait that opened its job or subscription, and removes those of the waits that closed. */
export function storeWaits(
  runtime: Runtime,
  tx: Transaction,
  changes: InstanceChange[],
  inHand: Job[],
  answeredTaskKeys: Set<string>,
): void {
  const acknowledged = new Set(inHand.map((job) => `${job.ownerId} ${job.waitId}`));
  const jobs: NewJob[] = [];
  for (const { instance, opened, closed } of changes) {
    const withdrawn = closed.filter(
      ({ id, kind }) =>
        kind !== 'task' && kind !== 'signal' && !acknowledged.has(`${instance.id} ${id}`),
    );
    const unsubscribes = closed.some(({ kind }) => kind === 'message' || kind === 'signal');
    if (withdrawn.length > 0)
      removeInstanceJobs(
        tx,
        instance.id,
        withdrawn.map(({ id }) => id),
      );
    if (unsubscribes) removeSubscriptions(tx, instance, closed);
    for (const wait of closed) {
      if (wait.kind === 'incident') resumeJob(runtime, tx, instance, wait.jobId);
    }
    for (const wait of opened) {
      if (wait.kind === 'message' || wait.kind === 'signal') subscribe(tx, instance, wait);
      if (wait.kind === 'signal') continue;
      if (wait.kind === 'task' && !answeredTaskKeys.has(keyOf(instance.id, wait.id))) continue;
      if (wait.kind !== 'incident') jobs.push(jobFor(runtime, instance, wait));
      else if (wait.jobId !== undefined) parkJob(tx, instance.id, wait.jobId);
    }
    if (instance.correlationKey !== null && instance.status !== 'active') {
      jobs.push(engineJob(MESSAGE_QUEUE, instance, INSTANCE_ENDED));
    }
  }
  runtime.jobs.enqueue(tx, jobs);
}

function engineJob(queue: string, instance: Instance, waitId: number): NewJob {
  const { id: ownerId, bulk } = instance;
  return { queue, kind: 'instance', ownerId, waitId, bulk, attemptsLeft: DEFAULT_ATTEMPTS };
}

function jobFor(runtime: Runtime, instance: Instance, wait: Wait): NewJob {
  const job = engineJob(queueFor(runtime, instance, wait), instance, wait.id);
  if (wait.kind === 'timer') job.delayMs = Math.max(0, wait.dueAt - runtime.now());
  if (wait.kind === 'job') job.attemptsLeft = wait.retries;
  return job;
}

export function queueFor(runtime: Runtime, instance: Instance, wait: Wait): string {
  if (wait.kind === 'timer') return TIMER_QUEUE;
  if (wait.kind === 'task') return ANSWER_QUEUE;
  // A publisher cannot see the subscription until it commits, so a job then looks for a buffered message.
  if (wait.kind !== 'job') return MESSAGE_QUEUE;
  const isOwn = instance.businessId !== null && wait.processScopeId === 0;
  return isOwn && runtime.ownJobTypes.has(wait.type) ? wait.type : externalQueue(wait.type);
}

function resumeJob(
  runtime: Runtime,
  tx: Transaction,
  instance: Instance,
  waitId: number | undefined,
): void {
  const wait = openWaits(instance.state).find(({ id }) => id === waitId);
  if (wait?.kind !== 'job') return;
  reviveJob(tx, instance.id, wait.id, wait.retries);
  tx.wake(queueTopic(queueFor(runtime, instance, wait)));
}

function subscribe(tx: Transaction, instance: Instance, wait: MessageWait | SignalWait): void {
  tx.send('insert into aq.message_subscriptions values ($1, $2, $3, $4)', [
    instance.id,
    wait.id,
    wait.kind === 'signal' ? signalAddress(wait.name) : addressOf(wait),
    wait.process.id,
  ]);
}

function removeSubscriptions(tx: Transaction, instance: Instance, waits: Wait[]): void {
  tx.send('delete from aq.message_subscriptions where instance_id = $1 and wait_id = any($2)', [
    instance.id,
    waits.map((wait) => wait.id),
  ]);
}
