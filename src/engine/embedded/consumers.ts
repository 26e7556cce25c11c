import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Transaction } from '../../database/transaction.js';
import type { Consumer, Job } from '../../jobs/job.js';
import { calledProcesses, visibleVariables } from '../bpmn/state.js';
import type { WorkflowJob, WorkflowWorker } from '../engine.js';
import { type Instance, loadInstances } from './instances.js';
import { keyOf } from './keys.js';
import { deliverBuffered, startHeldBack } from './messages.js';
import { MESSAGE_QUEUE, TIMER_QUEUE } from './queues.js';
import { findWait, type Runtime, Steps } from './steps.js';
import { INSTANCE_ENDED } from './store-waits.js';

const TIME_SLICE_MS = 10;

interface Task {
  job: Job;
  instance: Instance;
}

/** Runs one of the service's workers; its writes commit with the step that follows them. */
export function workerConsumer(runtime: Runtime, worker: WorkflowWorker): Consumer {
  return engineConsumer(runtime, worker.jobType, async (steps, tasks) => {
    const open = tasks.flatMap(({ job, instance }) => {
      const wait = findWait(instance, job.waitId);
      return wait ? [{ instance, wait }] : [];
    });
    const outcomes = await worker.handle(
      steps.tx,
      open.map(({ instance, wait }): WorkflowJob => {
        const { id, state } = instance;
        return {
          instanceKey: keyOf(id),
          variables: visibleVariables(state, wait.scopeId),
          calledVersion: calledProcesses(state).at(-1)?.version,
        };
      }),
    );
    await inTimeSlices(runtime, open, ({ instance, wait }, index) => {
      const outcome = outcomes[index];
      if (outcome?.kind !== 'complete') return steps.apply(instance, { kind: 'cancel' });
      const { variables } = outcome;
      steps.answer(instance, wait, { kind: 'complete-job', waitId: wait.id, variables });
    });
  });
}

export function timerConsumer(runtime: Runtime): Consumer {
  return engineConsumer(runtime, TIMER_QUEUE, (steps, tasks) =>
    inTimeSlices(runtime, tasks, ({ job, instance }) => {
      const wait = findWait(instance, job.waitId);
      if (wait) steps.answer(instance, wait, { kind: 'fire-timer', waitId: wait.id });
    }),
  );
}

export function messageConsumer(runtime: Runtime): Consumer {
  return engineConsumer(runtime, MESSAGE_QUEUE, async (steps, tasks) => {
    const restarted = new Set<string>();
    for (const { job, instance } of tasks) {
      const wait = findWait(instance, job.waitId);
      const key = instance.correlationKey;
      if (wait) await deliverBuffered(steps, instance, wait);
      if (job.waitId !== INSTANCE_ENDED || key === null || restarted.has(key)) continue;
      restarted.add(key);
      await startHeldBack(runtime, steps, key);
    }
  });
}

function engineConsumer(
  runtime: Runtime,
  queue: string,
  take: (steps: Steps, tasks: Task[]) => Promise<void>,
): Consumer {
  return {
    queue,
    async handle(tx, jobs) {
      const steps = await Steps.begin(runtime, tx);
      await take(steps, await withInstances(tx, jobs));
      await steps.save(jobs);
    },
    async giveUp(tx, job, message) {
      const steps = await Steps.begin(runtime, tx);
      const instance = (await loadInstances(tx, [job.ownerId])).get(job.ownerId);
      const wait = instance && findWait(instance, job.waitId);
      // Only a service task can hold an incident; inspection reports any other parked job.
      if (instance && wait?.kind === 'job') {
        steps.apply(instance, { kind: 'raise-job-incident', waitId: wait.id, message });
      }
      await steps.save();
      return 'park';
    },
  };
}

/** A job that stayed on this node brings its instance along; the version check covers that copy. */
async function withInstances(tx: Transaction, jobs: Job[]): Promise<Task[]> {
  const instances = new Map<number, Instance>();
  for (const job of jobs) {
    const carried = job.carried as Instance | undefined;
    // Steps change it in place, so it serves one attempt only.
    job.carried = undefined;
    if (carried && carried.version > (instances.get(job.ownerId)?.version ?? 0)) {
      instances.set(job.ownerId, carried);
    }
  }
  const missing = jobs.filter((job) => !instances.has(job.ownerId)).map((job) => job.ownerId);
  for (const [id, instance] of await loadInstances(tx, missing)) instances.set(id, instance);
  return jobs.flatMap((job) => {
    const instance = instances.get(job.ownerId);
    return instance ? [{ job, instance }] : [];
  });
}

/** Steps are pure computation: without pauses, slow models would stop requests and heartbeats. */
async function inTimeSlices<T>(
  runtime: Runtime,
  items: T[],
  take: (item: T, index: number) => void,
): Promise<void> {
  const startedAt = performance.now();
  let sliceEndsAt = startedAt + TIME_SLICE_MS;
  for (const [index, item] of items.entries()) {
    if (index > 0 && performance.now() > sliceEndsAt) {
      if (performance.now() - startedAt > runtime.stepsDeadlineMs) {
        throw new Error('The batch is too slow for one transaction.');
      }
      await yieldToOthers();
      sliceEndsAt = performance.now() + TIME_SLICE_MS;
    }
    take(item, index);
  }
}
