import { BATCH_LOCK_WAIT_MS } from '../../database/isolate-failures.js';
import type { Transaction } from '../../database/transaction.js';
import { findInstancesWithHeldJobs } from '../../jobs/find-held-jobs.js';
import type { Job } from '../../jobs/job.js';
import type { Runtime } from './runtime.js';

interface Row {
  id: number;
  businessId: number | null;
  isHeld: boolean;
}

/** The jobs whose instance is held by another transaction, or whose workers' rows are. */
export async function findHeldSteps(
  runtime: Runtime,
  tx: Transaction,
  jobs: Job[],
): Promise<Job[]> {
  const ids = jobs.map((job) => job.ownerId);
  const { rows, held } = await findHeldInstances(tx, ids);
  const businessIds = rows.flatMap(({ businessId }) => businessId ?? []);
  const heldBusiness = await runtime.businessRows.findHeld(tx, businessIds);
  for (const { id, businessId } of rows) {
    if (businessId !== null && heldBusiness.has(businessId)) held.add(id);
  }
  return jobs.filter((job) => held.has(job.ownerId));
}

/** The commands whose instance is held by another transaction. */
export async function findHeldCommands<Command>(
  { database }: Runtime,
  commands: Command[],
  instanceIdOf: (command: Command) => number,
): Promise<Command[]> {
  const { held } = await database.tryTransaction(BATCH_LOCK_WAIT_MS, (tx) =>
    findHeldInstances(tx, commands.map(instanceIdOf)),
  );
  return commands.filter((command) => held.has(instanceIdOf(command)));
}

/** An instance counts as held if its own row is, or that of one of its jobs. */
async function findHeldInstances(
  tx: Transaction,
  ids: number[],
): Promise<{ rows: Row[]; held: Set<number> }> {
  const [rows, withHeldJobs] = await Promise.all([
    tx.probe<Row>(
      `select id, business_id, not exists (
                select from aq.workflow_instances where id = instance.id for update skip locked
              ) as is_held
       from aq.workflow_instances as instance where id = any($1)`,
      [ids],
    ),
    findInstancesWithHeldJobs(tx, ids),
  ]);
  const held = rows.filter(({ isHeld }) => isHeld).map(({ id }) => id);
  return { rows, held: new Set([...held, ...withHeldJobs]) };
}
