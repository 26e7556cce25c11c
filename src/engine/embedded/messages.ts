import { takeAdvisoryLock } from '../../database/advisory-lock.js';
import type { Transaction } from '../../database/transaction.js';
import { Refusal } from '../../errors.js';
import type { JsonObject } from '../../json.js';
import type { Wait } from '../bpmn/protocol.js';
import type { Message } from '../engine.js';
import type { Definition } from './catalog.js';
import { type Instance, loadInstances } from './instances.js';
import { addressOf } from './message-address.js';
import { findWait, type Runtime, Steps } from './steps.js';

interface Subscription {
  instanceId: number;
  waitId: number;
  processId: string;
}

/** Publishers and new subscribers of one address take turns, so that neither misses the other. */
function lockAddress(tx: Transaction, address: string): void {
  takeAdvisoryLock(tx, `message:${address}`);
}

/** Correlates a message now, buffers it for its time to live, and returns its key. */
export async function publishMessage(runtime: Runtime, message: Message): Promise<number> {
  const { name, variables, correlationKey, messageId } = message;
  const address = addressOf(message);
  await runtime.catalog.refresh();
  return Steps.run(runtime, async (steps) => {
    const { tx } = steps;
    lockAddress(tx, address);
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

/** Hands the message to the longest-waiting subscriber of each process id, and returns those ids. */
async function correlate(
  steps: Steps,
  address: string,
  variables: JsonObject,
): Promise<Set<string>> {
  const reached = new Set<string>();
  // A subscription may close before we have its instance's lock; the next round finds another.
  for (;;) {
    const subscriptions = await steps.tx.query<Subscription>(
      `select distinct on (process_id) instance_id, wait_id, process_id
       from aq.message_subscriptions where address = $1 and process_id <> all($2)
       order by process_id, instance_id, wait_id`,
      [address, [...reached]],
    );
    const ids = subscriptions.map((subscription) => subscription.instanceId);
    const instances = await loadInstances(steps.tx, ids, true);
    const open = subscriptions.flatMap(({ instanceId, waitId }) => {
      const instance = instances.get(instanceId);
      return instance && findWait(instance, waitId) ? [{ instance, waitId }] : [];
    });
    if (open.length < subscriptions.length) continue;
    for (const { instance, waitId } of open) {
      const wait = findWait(instance, waitId);
      if (!wait) continue;
      steps.answer(instance, wait, { kind: 'correlate-message', waitId, variables });
      reached.add(wait.process.id);
    }
    return reached;
  }
}

/** Gives a new subscription the buffered messages, oldest first, for as long as it stays open. */
export async function deliverBuffered(steps: Steps, instance: Instance, wait: Wait): Promise<void> {
  if (wait.kind !== 'message') return;
  const address = addressOf(wait);
  lockAddress(steps.tx, address);
  while (findWait(instance, wait.id)) {
    const message = await takeBuffered(steps.tx, address, wait.process.id);
    if (!message) return;
    const { variables } = message;
    steps.answer(instance, wait, { kind: 'correlate-message', waitId: wait.id, variables });
  }
}

/** A start message that an instance with the same key kept out starts its own once that has ended. */
export async function startHeldBack(runtime: Runtime, steps: Steps, key: string): Promise<void> {
  const [address = '', processId = ''] = key.split(' ');
  lockAddress(steps.tx, address);
  const definition = runtime.catalog.find('process', processId);
  if (!definition || (await isRunning(steps.tx, key))) return;
  for (;;) {
    const message = await takeBuffered(steps.tx, address, processId);
    if (!message || !definition.messageStarts.includes(message.name)) return;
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

async function takeBuffered(
  tx: Transaction,
  address: string,
  processId: string,
): Promise<{ name: string; variables: JsonObject } | undefined> {
  const [message] = await tx.query<{ name: string; variables: JsonObject }>(
    `update aq.messages set delivered_to = delivered_to || $2::text
     where id = (
       select id from aq.messages
       where address = $1 and expires_at > clock_timestamp() and $2 <> all(delivered_to)
       order by id limit 1
     )
     returning name, variables::json`,
    [address, processId],
  );
  return message;
}
