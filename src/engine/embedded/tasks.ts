import type { Transaction } from '../../database/transaction.js';
import type { Job } from '../../jobs/job.js';
import { follow, parseStartKey } from '../../models/bpmn/correlation.js';
import { addressOf } from '../../models/bpmn/message-address.js';
import type { Wait } from '../../models/bpmn/protocol.js';
import { visibleVariables } from '../../models/bpmn/state.js';
import type { WorkflowJob, WorkflowWorker } from '../engine.js';
import { type Instance, loadPortion } from './instances.js';
import { keyOf } from './keys.js';
import { correlationIn } from './message-store.js';
import { lockAddresses } from './messages.js';
import type { Runtime } from './runtime.js';
import { findWait, type Steps } from './steps.js';
import { INSTANCE_ENDED } from './store-waits.js';

/** A job of the engine's own, with what it is for. */
export interface Task {
  job: Job;
  instance: Instance;
  /** Undefined once it has closed, and for INSTANCE_ENDED. */
  wait: Wait | undefined;
}

/** Does what a batch of tasks can do together, and returns the step that each then takes. */
export type Work = (steps: Steps, tasks: Task[]) => Promise<Step> | Step;
type Step = (task: Task) => Promise<unknown> | void;

/**
 * A job that stayed on this node brings its instance along; the version check covers that copy.
 * The jobs that are `left` have instances which did not fit in one portion.
 */
export async function loadTasks(
  tx: Transaction,
  jobs: Job[],
): Promise<{ tasks: Task[]; left: Job[] }> {
  const instances = new Map<number, Instance>();
  for (const job of jobs) {
    const carried = job.carried as Instance | undefined;
    // It serves one attempt: `Steps` moves the record on to each new state, saved or not.
    job.carried = undefined;
    if (carried && carried.version > (instances.get(job.ownerId)?.version ?? 0)) {
      instances.set(job.ownerId, carried);
    }
  }
  const missing = jobs.filter((job) => !instances.has(job.ownerId)).map((job) => job.ownerId);
  const { loaded, left } = await loadPortion(tx, missing);
  for (const instance of loaded) instances.set(instance.id, instance);
  const tasks = jobs.flatMap((job) => {
    const instance = instances.get(job.ownerId);
    return instance ? [{ job, instance, wait: findWait(instance, job.waitId) }] : [];
  });
  return { tasks, left: jobs.filter((job) => left.includes(job.ownerId)) };
}

/** Runs one of the service's workers; its writes commit with the step that follows them. */
export function workerWork(worker: WorkflowWorker): Work {
  return async (steps, tasks) => {
    const open = tasks.flatMap(({ job, instance, wait }) => (wait ? { job, instance, wait } : []));
    const outcomes = await worker.handle(
      steps.tx,
      open.map(({ instance: { id, state, journal }, wait }): WorkflowJob => ({
        instanceKey: keyOf(id),
        variables: visibleVariables(state, wait.scopeId),
        journal,
      })),
    );
    const outcomeOf = new Map(open.map(({ job }, index) => [job, outcomes[index]]));
    return ({ job, instance, wait }) => {
      if (!wait) return;
      const outcome = outcomeOf.get(job);
      if (outcome?.kind !== 'complete') return steps.apply(instance, { kind: 'cancel' });
      const { variables } = outcome;
      steps.answer(instance, wait, { kind: 'complete-job', waitId: wait.id, variables });
    };
  };
}

export const timerWork: Work =
  (steps) =>
  ({ job, instance }) => {
    // An earlier step of the batch may have closed it.
    const wait = findWait(instance, job.waitId);
    if (wait) steps.answer(instance, wait, { kind: 'fire-timer', waitId: wait.id });
  };

export function messageWork(runtime: Runtime): Work {
  return (steps, tasks) => {
    const addresses = tasks.flatMap(({ wait }) =>
      wait?.kind === 'message' ? addressOf(wait) : [],
    );
    lockAddresses(steps.tx, addresses);
    const correlation = correlationIn(steps, runtime);
    const restarted = new Set<string>();
    return async ({ job, instance }) => {
      const wait = findWait(instance, job.waitId);
      const key = instance.correlationKey;
      if (wait?.kind === 'message') await follow(correlation.deliverBuffered(instance, wait));
      if (job.waitId !== INSTANCE_ENDED || key === null || restarted.has(key)) return;
      restarted.add(key);
      lockAddresses(steps.tx, [parseStartKey(key).address]);
      await follow(correlation.startHeldBack(key));
    };
  };
}
