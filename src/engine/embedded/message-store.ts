import { Correlation, type Sent } from '../../models/bpmn/correlation.js';
import { loadInstances, type Instance } from './instances.js';
import type { Runtime } from './runtime.js';
import type { Steps } from './steps.js';
import { findTakenMessage } from './taken-messages.js';

interface Buffered extends Sent {
  /** Undefined for a message that is replayed from the journal of an assessment that this one replaces. */
  id?: number;
}

/** Applies the rules of correlation to the engine's tables. The transaction must have locked the address. */
export function correlationIn(
  steps: Steps,
  { catalog, onCommand }: Runtime,
  onReached?: (instance: Instance, processScopeId: number) => void,
): Correlation<Instance, Buffered> {
  const { tx } = steps;
  return new Correlation<Instance, Buffered>({
    async findSubscribers(address, reached, seen) {
      const subscribers = await tx.query<{ instanceId: number }>(
        `select min(instance_id) as instance_id from aq.message_subscriptions
         where address = $1 and process_id <> all($2) and instance_id <> all($3) group by process_id`,
        [address, reached, seen],
      );
      return subscribers.map(({ instanceId }) => instanceId);
    },
    load: async (ids) => [...(await loadInstances(tx, ids, true)).values()],
    async findBuffered(address, processId, subscriber) {
      const [taken, [buffered]] = await Promise.all([
        subscriber && findTakenMessage(tx, subscriber.instance, subscriber.wait),
        tx.query<Buffered>(
          `select id, name, variables::json, actor from aq.messages
           where address = $1 and expires_at > clock_timestamp() and $2 <> all(delivered_to)
           order by id limit 1`,
          [address, processId],
        ),
      ]);
      return taken ?? buffered;
    },
    markDelivered({ id }, processId, instance) {
      if (id === undefined) return;
      tx.send(
        `update aq.messages
         set delivered_to = delivered_to || $2::text, business_ids = array_remove(business_ids || $3::bigint, null)
         where id = $1`,
        [id, processId, instance?.businessId ?? null],
      );
    },
    deliver(instance, wait, variables, actor) {
      steps.answer(instance, wait, { kind: 'correlate-message', waitId: wait.id, variables });
      if (actor && instance.businessId !== null)
        onCommand(tx, instance.businessId, 'publishMessage', actor);
      onReached?.(instance, wait.processScopeId);
    },
    processesStartedBy: (name) => catalog.startedBy(name).map(({ id }) => id),
    async isRunning(startKey) {
      const running = await tx.query(
        `select from aq.workflow_instances where correlation_key = $1 and status = 'active'`,
        [startKey],
      );
      return running.length > 0;
    },
    start(processId, { name, variables }, correlationKey) {
      const definition = catalog.find('process', processId);
      if (!definition) throw new Error(`The process ${processId} is not deployed.`);
      const instance = steps.start(definition, variables, { message: name, correlationKey });
      onReached?.(instance, 0);
      return instance.status;
    },
  });
}
