import { takeAdvisoryLock } from '../../database/advisory-lock.js';
import { BATCH_LOCK_WAIT_MS } from '../../database/isolate-failures.js';
import { invalid, Refusal } from '../../errors/errors.js';
import type { Consumer, Job } from '../../jobs/job.js';
import { removeJobsOf } from '../../jobs/remove-jobs.js';
import { Failure } from '../../models/bpmn/failure.js';
import { MAX_NAME_LENGTH, MAX_STATE_SIZE } from '../../models/bpmn/limits.js';
import type { Signal } from '../../models/bpmn/protocol.js';
import { sizeOf } from '../../models/bpmn/size.js';
import { waitsForSignal } from '../../models/bpmn/state.js';
import { loadPortion, PORTION_BYTES } from './instances.js';
import { SIGNAL_QUEUE } from './queues.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';
import { signalAddress, signalJob, storeSignals, type NewSignal } from './store-signals.js';

const MAX_RECIPIENTS_AT_ONCE = 250;
/** Steps are pure computation, so a transaction takes no more of them after this long. */
const TIME_SLICE_MS = 25;
/**
 * The node that accepts a signal delivers it. A job takes over after this long, in case that node has died.
 */
const TAKE_OVER_MS = 5_000;

type StoredSignal = NewSignal & { reachedId: number; lastId: number };

/**
 * Gives a signal to every instance that waits for it, starts the processes that start on it, and
 * returns the signal's key.
 */
export async function broadcastSignal(
  runtime: Runtime,
  signal: Signal,
  actor?: string,
): Promise<number> {
  checkSignal(signal);
  const [id = 0] = await runtime.database.transaction((tx) =>
    storeSignals(runtime, tx, [{ ...signal, chain: 1, throwerId: null, actor }], TAKE_OVER_MS),
  );
  try {
    while (await deliverPortion(runtime, id));
    await runtime.database.transaction((tx) => Promise.resolve(removeJobsOf(tx, 'signal', [id])));
  } catch {
    // The job delivers the rest, and logs a lasting fault. An error here would make the caller send
    // the signal a second time.
  }
  return id;
}

function checkSignal({ name, variables }: Signal): void {
  if (name === '' || name.length > MAX_NAME_LENGTH || name.includes('\0')) {
    throw invalid(`A signal needs a name of 1 to ${MAX_NAME_LENGTH} characters, with no NUL.`);
  }
  try {
    if (sizeOf(variables, -1) <= MAX_STATE_SIZE) return;
  } catch (error) {
    throw error instanceof Failure ? new Refusal('LIMIT_EXCEEDED', error.message) : error;
  }
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `A signal may carry ${MAX_STATE_SIZE / 1e6} MB of data at most.`,
  );
}

/** Each portion commits by itself, so a job that is repeated goes on from where it was. */
export function signalConsumer(runtime: Runtime): Consumer {
  return {
    queue: SIGNAL_QUEUE,
    giveUp: () => Promise.resolve('park'),
    async handle(tx, jobs) {
      const failures = new Map<Job, unknown>();
      const endsAt = performance.now() + runtime.stepsDeadlineMs / 2;
      for (const job of jobs.toSorted((a, b) => a.ownerId - b.ownerId)) {
        try {
          let hasMore = true;
          while (hasMore && performance.now() < endsAt) {
            hasMore = await deliverPortion(runtime, job.ownerId, BATCH_LOCK_WAIT_MS);
          }
          if (hasMore) runtime.jobs.enqueue(tx, [signalJob(job.ownerId)]);
        } catch (error) {
          failures.set(job, error);
        }
      }
      return failures;
    },
  };
}

/** Delivers a signal to the next few instances, or to its start events. Returns whether more is left. */
async function deliverPortion(runtime: Runtime, id: number, lockWaitMs?: number): Promise<boolean> {
  async function deliver(steps: Steps): Promise<boolean> {
    const { tx } = steps;
    const [signal] = await tx.query<StoredSignal>(
      `select name, variables::json, chain, thrower_id, actor, reached_id, last_id
       from aq.signals where id = $1`,
      [id],
    );
    if (!signal) return false;
    steps.followSignal(signal.chain);
    const reachedId = await deliverToWaiting(runtime, steps, signal);
    if (reachedId !== undefined) {
      tx.send('update aq.signals set reached_id = $2 where id = $1', [id, reachedId]);
      return true;
    }
    for (const definition of runtime.catalog.startedBy(signal.name, 'signalStarts')) {
      steps.start(definition, signal.variables, { signal: signal.name });
    }
    tx.send('delete from aq.signals where id = $1', [id]);
    return false;
  }
  await runtime.catalog.refresh();
  return Steps.run(runtime, deliver, {
    lockWaitMs,
    lockFirst: (tx) => takeAdvisoryLock(tx, `signal:${id}`),
  });
}

/** Returns the id of the last instance that it dealt with, or undefined if none was left. */
async function deliverToWaiting(
  { onCommand }: Runtime,
  steps: Steps,
  { name, variables, throwerId, actor, reachedId, lastId }: StoredSignal,
): Promise<number | undefined> {
  const waiting = await steps.tx.query<{ id: number }>(
    `select distinct instance_id as id from aq.message_subscriptions
     where address = $1 and instance_id > $2 and instance_id <= $3 and instance_id is distinct from $4
     order by instance_id limit $5`,
    [signalAddress(name), reachedId, lastId, throwerId, MAX_RECIPIENTS_AT_ONCE],
  );
  const { loaded } = await loadPortion(
    steps.tx,
    waiting.map(({ id }) => id),
    true,
  );
  const endsAt = performance.now() + TIME_SLICE_MS;
  let size = 0;
  for (const instance of loaded) {
    for (const wait of waitsForSignal(instance, name)) {
      steps.answer(instance, wait, { kind: 'receive-signal', waitId: wait.id, variables });
      if (actor && instance.businessId !== null)
        onCommand(steps.tx, instance.businessId, 'broadcastSignal', actor);
    }
    if ((size += instance.state.size) > PORTION_BYTES || performance.now() > endsAt)
      return instance.id;
  }
  return (loaded.at(-1) ?? waiting.at(-1))?.id;
}
