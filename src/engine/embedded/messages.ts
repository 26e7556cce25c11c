import { takeAdvisoryLock } from '../../database/advisory-lock.js';
import type { Transaction } from '../../database/transaction.js';
import { Refusal } from '../../errors.js';
import { follow } from '../../models/bpmn/correlation.js';
import { addressOf } from '../../models/bpmn/message-address.js';
import type { Message } from '../engine.js';
import { keepMessage } from '../kept-messages.js';
import { correlationIn } from './message-store.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';

/** Publishers and new subscribers of one address take turns, so that neither misses the other. */
export function lockAddresses(tx: Transaction, addresses: string[]): void {
  for (const address of [...new Set(addresses)].sort()) takeAdvisoryLock(tx, `message:${address}`);
}

/** Correlates a message now, buffers it for its time to live, and returns its key. */
export async function publishMessage(runtime: Runtime, message: Message): Promise<number> {
  const { messageId } = message;
  const address = addressOf(message);
  async function publish(steps: Steps): Promise<number> {
    const { tx } = steps;
    if (messageId) await refuseRepeat(tx, address, messageId);
    const reached = await follow(correlationIn(steps, runtime.catalog).publish(message));
    return keepMessage(tx, message, { reached });
  }
  await runtime.catalog.refresh();
  return Steps.run(runtime, publish, { lockFirst: (tx) => lockAddresses(tx, [address]) });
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
