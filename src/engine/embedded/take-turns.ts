import { TimeSlice } from '../../concurrency/give-way.js';
import { openWaits } from '../../models/bpmn/state.js';
import { AllowanceUsed } from '../../models/feel/budget.js';
import type { WorkflowWorker } from '../engine.js';
import { PORTION_BYTES, type Instance } from './instances.js';
import type { Steps } from './steps.js';
import { workerWork, type Turn, type Work } from './work.js';

/** A twentieth of a step's budget: several times what a large real policy needs. */
export const BATCHED_ALLOWANCE = 100_000;

/**
 * Takes many short steps in one transaction. Returns the turns that it had no time or room for
 * (`late`), and those that exceeded the allowance (`long`). Their workers will be called again,
 * which every worker must allow.
 */
export async function takeTurns<Item extends Turn>(
  steps: Steps,
  work: Work<Item>,
  turns: Item[],
): Promise<{ late: Item[]; long: Item[] }> {
  const step = await work(steps, turns);
  const long: Item[] = [];
  const slice = new TimeSlice();
  let size = 0;
  for (const [index, turn] of turns.entries()) {
    if (index > 0 && (size > PORTION_BYTES || performance.now() > steps.endsAt))
      return { late: turns.slice(index), long };
    // Steps are pure computation: without pauses they would stop requests and heartbeats.
    if (slice.isOver) await slice.renew();
    try {
      const stepping = step(turn);
      if (stepping) await stepping;
    } catch (error) {
      if (!(error instanceof AllowanceUsed)) throw error;
      long.push(turn);
    }
    size += turn.instance.state.size;
  }
  return { late: [], long };
}

/**
 * Takes each wave of new instances through each worker that they reach, while they fit in one portion.
 * Whatever an instance still waits for afterwards gets an ordinary job when it is saved.
 */
export async function runInline(
  steps: Steps,
  waves: Instance[][],
  workers: WorkflowWorker[],
): Promise<void> {
  let size = 0;
  for (const instances of waves) {
    for (const worker of workers) {
      const turns = instances.flatMap((instance) => turnsAt(worker, instance));
      if (turns.length > 0) await takeTurns(steps, workerWork(worker), turns);
    }
    for (const { state } of instances) size += state.size;
    if (size > PORTION_BYTES || performance.now() > steps.endsAt) return;
  }
}

function turnsAt({ jobType }: WorkflowWorker, instance: Instance): Turn[] {
  return openWaits(instance.state)
    .filter((wait) => wait.kind === 'job' && wait.type === jobType && wait.processScopeId === 0)
    .map((wait) => ({ instance, wait }));
}
