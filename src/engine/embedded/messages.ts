import { takeAdvisoryLock } from '../../database/advisory-lock.js';
import type { Transaction } from '../../database/transaction.js';
import { Refusal } from '../../errors.js';
import type { JsonObject } from '../../json.js';
import type { Wait } from '../../models/bpmn/protocol.js';
import { openWaits } from '../../models/bpmn/state.js';
import type { Message } from '../engine.js';
import type { Definition } from './catalog.js';
import { type Instance, loadInstances } from './instances.js';
import { addressOf } from './message-address.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';

interface Buffered {
  id: number;
  name: string;
  variables: JsonObject;
}

/** Publishers and new subscribers of one address take turns, so that neither misses the other. */
export function lockAddresses(tx: Transaction, addresses: string[]): void {
  for (const address of [...new Set(addresses)].sort()) takeAdvisoryLock(tx, `message:${address}`);
}

/** Correlates a message now, buffers it for its time to live, and returns its key. */
export async function publishMessage(runtime: Runtime, message: Message): Promise<number> {
  const { name, variables, correlationKey, messageId } = message;
  const address = addressOf(message);
  await runtime.catalog.refresh();
  return Steps.run(runtime, async (steps) => {
    const { tx } = steps;
    lockAddresses(tx, [address]);
    if (messageId) await refuseRepeat(tx, address, messageId);
    const reached = await correlate(steps, address, variables);
    for (const definition of runtime.catalog.startedBy(name)) {
      const key = correlationKey === '' ? null : startKey(definition, address);
      if (reached.has(definition.id) || (key !== null && (await isRunning(tx, key)))) continue;
      steps.start(definition, variables, { message: name, correlationKey: key });
      reached.add(definition.id);
    }
    const [stored] = await tx.query<{ id: number }>(
      `insert into aq.messages (address, message_id, name, variables, delivered_to, expires_at)
       values ($1, $2, $3, $4, $5, now() + $6 * interval '1 ms') returning id`,
      [
        address,
        messageId ?? null,
        name,
        JSON.stringify(variables),
        [...reached],
        message.timeToLiveMs,
      ],
    );
    return stored?.id ?? 0;
  });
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

/** Hands the message to the oldest waiting instance of each process id, and returns those ids. */
async function correlate(
  steps: Steps,
  address: string,
  variables: JsonObject,
): Promise<Set<string>> {
  const reached = new Set<string>();
  const isNext = (wait: Wait): boolean =>
    wait.kind === 'message' && !reached.has(wait.process.id) && addressOf(wait) === address;
  // A subscription may close before we have its instance's lock; the next round finds another.
  for (const seen: number[] = []; ;) {
    const subscribers = await steps.tx.query<{ instanceId: number }>(
      `select min(instance_id) as instance_id from aq.message_subscriptions
       where address = $1 and process_id <> all($2) and instance_id <> all($3) group by process_id`,
      [address, [...reached], [...seen]],
    );
    if (subscribers.length === 0) return reached;
    const ids = subscribers.map(({ instanceId }) => instanceId);
    seen.push(...ids);
    for (const instance of (await loadInstances(steps.tx, ids, true)).values()) {
      for (let wait; (wait = openWaits(instance.state).find(isNext));) {
        // A new subscription may not have had the buffered messages yet, and they come first.
        if (await deliverBuffered(steps, instance, wait)) continue;
        steps.answer(instance, wait, { kind: 'correlate-message', waitId: wait.id, variables });
        reached.add(wait.process.id);
      }
    }
  }
}

/** Gives a subscription the oldest buffered message, if there is one. The address must be locked. */
export async function deliverBuffered(
  steps: Steps,
  instance: Instance,
  wait: Wait,
): Promise<boolean> {
  if (wait.kind !== 'message') return false;
  const message = await findBuffered(steps.tx, addressOf(wait), wait.process.id);
  if (!message) return false;
  const { variables } = message;
  steps.answer(instance, wait, { kind: 'correlate-message', waitId: wait.id, variables });
  markDelivered(steps.tx, message, wait.process.id);
  return true;
}

/** A start message that an instance with the same key kept out starts its own once that has ended. */
export async function startHeldBack(runtime: Runtime, steps: Steps, key: string): Promise<void> {
  const [address = '', processId = ''] = key.split(' ');
  lockAddresses(steps.tx, [address]);
  const definition = runtime.catalog.find('process', processId);
  if (!definition || (await isRunning(steps.tx, key))) return;
  for (;;) {
    const message = await findBuffered(steps.tx, address, processId);
    if (!message || !definition.messageStarts.includes(message.name)) return;
    markDelivered(steps.tx, message, processId);
    const origin = { message: message.name, correlationKey: key };
    if (steps.start(definition, message.variables, origin).status === 'active') return;
  }
}

function startKey(definition: Definition, address: string): string {
  return `${address} ${definition.id}`;
}

async function isRunning(tx: Transaction, key: string): Promise<boolean> {
  const running = await tx.query(
    `select from aq.workflow_instances where correlation_key = $1 and status = 'active'`,
    [key],
  );
  return running.length > 0;
}

async function findBuffered(
  tx: Transaction,
  address: string,
  processId: string,
): Promise<Buffered | undefined> {
  const [message] = await tx.query<Buffered>(
    `select id, name, variables::json from aq.messages
     where address = $1 and expires_at > clock_timestamp() and $2 <> all(delivered_to)
     order by id limit 1`,
    [address, processId],
  );
  return message;
}

function markDelivered(tx: Transaction, { id }: Buffered, processId: string): void {
  tx.send('update aq.messages set delivered_to = delivered_to || $2::text where id = $1', [
    id,
    processId,
  ]);
}
