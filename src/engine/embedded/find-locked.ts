import { BATCH_LOCK_WAIT_MS } from '../../database/isolate-failures.js';
import type { Transaction } from '../../database/transaction.js';
import { findInstancesWithLockedJobs } from '../../jobs/find-locked-jobs.js';
import type { Job } from '../../jobs/job.js';
import type { Runtime } from './runtime.js';

interface Row {
  id: number;
  businessId: number | null;
  isLocked: boolean;
}

/** The jobs whose instance, or whose instance's business rows, another transaction has locked. */
export async function findLockedSteps(
  runtime: Runtime,
  tx: Transaction,
  jobs: Job[],
): Promise<Job[]> {
  const ids = jobs.map((job) => job.ownerId);
  const { rows, locked } = await findLockedInstances(tx, ids);
  const businessIds = rows.flatMap(({ businessId }) => businessId ?? []);
  const lockedBusiness = await runtime.businessRows.findLocked(tx, businessIds);
  for (const { id, businessId } of rows) {
    if (businessId !== null && lockedBusiness.has(businessId)) locked.add(id);
  }
  return jobs.filter((job) => locked.has(job.ownerId));
}

/** The commands whose instance is locked by another transaction. */
export async function findLockedCommands<Command>(
  { database }: Runtime,
  commands: Command[],
  instanceIdOf: (command: Command) => number,
): Promise<Command[]> {
  const { locked } = await database.tryTransaction(BATCH_LOCK_WAIT_MS, (tx) =>
    findLockedInstances(tx, commands.map(instanceIdOf)),
  );
  return commands.filter((command) => locked.has(instanceIdOf(command)));
}

/** An instance counts as locked if its own row is, or that of one of its jobs. */
async function findLockedInstances(
  tx: Transaction,
  ids: number[],
): Promise<{ rows: Row[]; locked: Set<number> }> {
  const [rows, withLockedJobs] = await Promise.all([
    tx.probe<Row>(
      `select id, business_id, not exists (
                select from aq.workflow_instances where id = instance.id for update skip locked
              ) as is_locked
       from aq.workflow_instances as instance where id = any($1)`,
      [ids],
    ),
    findInstancesWithLockedJobs(tx, ids),
  ]);
  const locked = rows.filter(({ isLocked }) => isLocked).map(({ id }) => id);
  return { rows, locked: new Set([...locked, ...withLockedJobs]) };
}
