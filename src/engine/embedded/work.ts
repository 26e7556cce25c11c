import type { Transaction } from '../../database/transaction.js';
import type { Job } from '../../jobs/job.js';
import { follow, parseStartKey } from '../../models/bpmn/correlation.js';
import { addressOf } from '../../models/bpmn/message-address.js';
import type { Wait } from '../../models/bpmn/protocol.js';
import { visibleVariables } from '../../models/bpmn/state.js';
import type { JobOutcome, WorkflowJob, WorkflowWorker } from '../engine.js';
import { type Instance, loadPortion } from './instances.js';
import { keyOf } from './keys.js';
import { correlationIn } from './message-store.js';
import { lockAddresses } from './messages.js';
import type { Runtime } from './runtime.js';
import { findWait, type Steps } from './steps.js';
import { INSTANCE_ENDED } from './store-waits.js';

/** An instance, with the wait that its next step is to end. */
export interface Turn {
  instance: Instance;
  /** Undefined if the wait has already closed, and for an INSTANCE_ENDED job. */
  wait: Wait | undefined;
}

/** A turn, with the job that asked for it. */
export interface JobTurn extends Turn {
  job: Job;
}

/** Does the work that a batch of turns can share, and returns the function that takes one turn's step. */
export type Work<Item = JobTurn> = (
  steps: Steps,
  turns: Item[],
) => Promise<Step<Item>> | Step<Item>;
type Step<Item> = (turn: Item) => Promise<unknown> | void;

/** The jobs that are `left` have instances which did not fit in one portion. */
export async function loadTurns(
  tx: Transaction,
  jobs: Job[],
): Promise<{ turns: JobTurn[]; left: Job[] }> {
  const { loaded, left } = await loadPortion(
    tx,
    jobs.map((job) => job.ownerId),
  );
  const instances = new Map(loaded.map((instance) => [instance.id, instance]));
  const turns = jobs.flatMap((job) => {
    const instance = instances.get(job.ownerId);
    return instance ? [{ job, instance, wait: findWait(instance, job.waitId) }] : [];
  });
  return { turns, left: jobs.filter((job) => left.includes(job.ownerId)) };
}

/** Runs one of the service's workers; its writes commit with the step that follows them. */
export function workerWork(worker: WorkflowWorker): Work<Turn> {
  return async (steps, turns) => {
    const open = turns.filter((turn): turn is Turn & { wait: Wait } => turn.wait !== undefined);
    const outcomes = await worker.handle(
      steps.tx,
      open.map(({ instance: { id, state, journal }, wait }): WorkflowJob => ({
        instanceKey: keyOf(id),
        variables: visibleVariables(state, wait.scopeId),
        journal,
      })),
    );
    const outcomeOf = new Map<Turn, JobOutcome | undefined>(
      open.map((turn, index) => [turn, outcomes[index]]),
    );
    return (turn) => {
      const { instance, wait } = turn;
      if (!wait) return;
      const outcome = outcomeOf.get(turn);
      if (outcome?.kind !== 'complete') return steps.apply(instance, { kind: 'cancel' });
      const { variables } = outcome;
      steps.answer(instance, wait, { kind: 'complete-job', waitId: wait.id, variables });
    };
  };
}

export const timerWork: Work =
  (steps) =>
  ({ job, instance }) => {
    // An earlier step of the batch may have closed the wait.
    const wait = findWait(instance, job.waitId);
    if (wait) steps.answer(instance, wait, { kind: 'fire-timer', waitId: wait.id });
  };

export function answerWork({ waitBoard }: Runtime): Work {
  const taskKeyOf = ({ job }: JobTurn): string => keyOf(job.ownerId, job.waitId ?? 0);
  return async (steps, turns) => {
    const answers = await waitBoard.findAnswers(steps.tx, turns.map(taskKeyOf));
    return (turn) => {
      const { job, instance } = turn;
      const answer = answers.find(({ key }) => key === taskKeyOf(turn));
      if (!answer) return;
      const { key, variables, by } = answer;
      const wait = findWait(instance, job.waitId);
      if (!wait) return waitBoard.withdrawAnswered(steps.tx, [key]);
      return steps.answer(instance, wait, {
        kind: 'complete-task',
        waitId: wait.id,
        variables,
        by,
      });
    };
  };
}

export function messageWork(runtime: Runtime): Work {
  return (steps, turns) => {
    const addresses = turns.flatMap(({ wait }) =>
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
      await follow(correlation.startPostponed(key));
    };
  };
}
