import { takeAdvisoryLock } from '../../database/advisory-lock.js';
import type { Transaction } from '../../database/transaction.js';
import { Refusal } from '../../errors/errors.js';
import { follow } from '../../models/bpmn/correlation.js';
import { addressOf } from '../../models/bpmn/message-address.js';
import type { Message } from '../engine.js';
import { keepMessage } from '../kept-messages.js';
import type { Instance } from './instances.js';
import { keyOf } from './keys.js';
import { correlationIn } from './message-store.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';

/** Publishers and new subscribers of one address take turns, so that neither misses the other. */
export function lockAddresses(tx: Transaction, addresses: string[]): void {
  for (const address of [...new Set(addresses)].sort()) takeAdvisoryLock(tx, `message:${address}`);
}

/** Correlates a message now, buffers it for its time to live, and returns its key. */
export async function publishMessage(runtime: Runtime, message: Message): Promise<number> {
  return (await publish(runtime, message, false)).key;
}

/** Publishes a message that must reach a process at once, and names the first process that it reached. */
export function correlateMessage(runtime: Runtime, message: Message): Promise<Published> {
  return publish(runtime, message, true);
}

interface Published {
  key: number;
  processInstanceKey: string | undefined;
}

async function publish(runtime: Runtime, message: Message, mustReach: boolean): Promise<Published> {
  const address = addressOf(message);
  async function take(steps: Steps): Promise<{ key: number; first?: [Instance, number] }> {
    const { tx } = steps;
    if (message.messageId) await refuseRepeat(tx, address, message.messageId);
    const processes: [Instance, number][] = [];
    const correlation = correlationIn(steps, runtime, (...process) => processes.push(process));
    const reached = await follow(correlation.publish(message));
    if (mustReach && reached.length === 0) {
      throw new Refusal('NOT_FOUND', 'No process waits for a message with this name and key.');
    }
    const businessIds = processes.flatMap(([{ businessId }]) => businessId ?? []);
    return { key: await keepMessage(tx, message, { reached, businessIds }), first: processes[0] };
  }
  await runtime.catalog.refresh();
  const { key, first } = await Steps.run(runtime, take, {
    lockFirst: (tx) => lockAddresses(tx, [address]),
  });
  return { key, processInstanceKey: first && keyOf(first[0].id, first[1]) };
}

async function refuseRepeat(tx: Transaction, address: string, messageId: string): Promise<void> {
  const repeats = await tx.query(
    `select from aq.messages
     where address = $1 and message_id = $2 and expires_at > clock_timestamp()`,
    [address, messageId],
  );
  if (repeats.length === 0) return;
  throw new Refusal('CONFLICT', `A message with the id "${messageId}" is already published.`);
}
