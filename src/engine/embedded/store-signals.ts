import type { Transaction } from '../../database/transaction.js';
import { DEFAULT_ATTEMPTS, type NewJob } from '../../jobs/job.js';
import type { Signal } from '../../models/bpmn/protocol.js';
import { SIGNAL_QUEUE } from './queues.js';
import type { Runtime } from './runtime.js';

export interface NewSignal extends Signal {
  /** How many signals in a row have led to it, itself included. */
  chain: number;
  /** The instance that threw the signal, which has already received it. */
  throwerId: number | null;
  /** Who broadcast it through the gateway. */
  actor?: string | null | undefined;
}

/** Signals and messages share the table of subscriptions. No message's address has a space, so none clash. */
export function signalAddress(name: string): string {
  return `signal ${name}`;
}

export function signalJob(ownerId: number, delayMs = 0): NewJob {
  const attemptsLeft = DEFAULT_ATTEMPTS;
  return {
    queue: SIGNAL_QUEUE,
    kind: 'signal',
    ownerId,
    waitId: null,
    bulk: false,
    attemptsLeft,
    delayMs,
  };
}

/** Stores signals with the jobs that deliver them, and returns their ids. */
export async function storeSignals(
  runtime: Runtime,
  tx: Transaction,
  signals: NewSignal[],
  delayMs = 0,
): Promise<number[]> {
  const stored = await tx.query<{ id: number }>(
    `insert into aq.signals (name, variables, chain, thrower_id, actor, last_id)
     select *, (select coalesce(max(id), 0) from aq.workflow_instances)
     from unnest($1::text[], $2::text[], $3::int[], $4::bigint[], $5::text[])
     returning id`,
    [
      signals.map(({ name }) => name),
      signals.map(({ variables }) => JSON.stringify(variables)),
      signals.map(({ chain }) => chain),
      signals.map(({ throwerId }) => throwerId),
      signals.map(({ actor }) => actor ?? null),
    ],
  );
  runtime.jobs.enqueue(
    tx,
    stored.map(({ id }) => signalJob(id, delayMs)),
  );
  return stored.map(({ id }) => id);
}
